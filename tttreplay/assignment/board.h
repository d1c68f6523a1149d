/* The tic-tac-toe board, and the two printing functions that the assignment names. */
#ifndef TTTREPLAY_BOARD_H
#define TTTREPLAY_BOARD_H

#include "board/ttt_notation.h"

/* TTT_SIZE is 3. A TttMove has the player as .mark, and the square as .cell.row, .cell.column. */
typedef struct {
    char squares[TTT_SIZE][TTT_SIZE]; /* by row, then column: 'x', 'o', or '.' while empty */
    int move_count;
} Board;

Board board_empty(void);

/* Puts the move's letter in its square. It fails, changing nothing, if the square is taken. */
bool board_play(Board *board, TttMove move, Error *error);

/* Prints a row a line, with a space between squares. */
void printBoard(const Board *board);

/* Prints the six hyphens that stand between two boards. */
void printDivider(void);

#endif
