/* Replays a game of four in a row. */

#include "board/grid.h"

enum { ROWS = 6, COLUMNS = 7 };

int main(void)
{
    Grid board;
    grid_init(&board, ROWS, COLUMNS);
    /* Read each column, drop a disc with grid_set, and look for a winner with grid_find_win. */
    return 0;
}
