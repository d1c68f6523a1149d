/* The tic-tac-toe board, and the two printing functions that the assignment names. */
#ifndef TTTREPLAY_BOARD_H
#define TTTREPLAY_BOARD_H

#include "move.h"

typedef struct {
    char squares[BOARD_SIZE][BOARD_SIZE]; /* by row, then column: 'x', 'o', or '.' while empty */
    int move_count;
} Board;

Board board_empty(void);

/* Puts the player's letter in the move's square. It fails, changing nothing, if the square is
 * taken. */
bool board_play(Board *board, Move move, Error *error);

/* Prints a row a line, with a space between squares. */
void printBoard(const Board *board);

/* Prints the six hyphens that stand between two boards. */
void printDivider(void);

#endif
