/* Replays a game of four in a row. The hand-out leaves this file out. */

#include <stdio.h>

#include "board/grid.h"

enum { ROWS = 6, COLUMNS = 7, WINNING_LENGTH = 4 };

/* Puts a disc on the lowest free cell of a column. Returns false if there is none. */
static bool drop_disc(Grid *board, int column, char player)
{
    for (int row = ROWS - 1; row >= 0; row--) {
        const Cell cell = {row, column};
        if (grid_contains(board, cell) && grid_get(board, cell) == GRID_EMPTY) {
            grid_set(board, cell, player);
            return true;
        }
    }
    return false;
}

int main(void)
{
    Grid board;
    grid_init(&board, ROWS, COLUMNS);
    int moves = 0;
    int column = 0;
    while (scanf("%d", &column) == 1) {
        const char player = moves % 2 == 0 ? 'X' : 'O';
        if (!drop_disc(&board, column - 1, player)) {
            printf("Column %d is full.\n", column);
            return 0;
        }
        moves++;
        if (grid_find_win(&board, player, WINNING_LENGTH, NULL)) {
            printf("%c wins after %d moves.\n", player, moves);
            return 0;
        }
    }
    printf("No winner after %d moves.\n", moves);
    return 0;
}
