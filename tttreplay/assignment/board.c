#include "board.h"

#include <stdio.h>

Board board_empty(void)
{
    return (Board){.squares = {{'.', '.', '.'}, {'.', '.', '.'}, {'.', '.', '.'}}};
}

bool board_play(Board *board, TttMove move, Error *error)
{
    /* The file counts rows and columns from 1, but a parsed move counts from 0, as arrays do. */
    const int row = move.cell.row;
    const int column = move.cell.column;
    if (board->squares[row][column] != '.') {
        return error_set(error,
                         "row %d, column %d is already taken by %c; expected an empty square",
                         row + 1, column + 1, board->squares[row][column]);
    }
    board->squares[row][column] = ttt_letter(move.mark);
    board->move_count++;
    return true;
}

void printBoard(const Board *board)
{
    for (int row = 0; row < TTT_SIZE; row++) {
        const char *squares = board->squares[row];
        printf("%c %c %c\n", squares[0], squares[1], squares[2]);
    }
}

void printDivider(void)
{
    puts("------");
}
