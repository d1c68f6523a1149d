/* A rectangle of characters, and finding k in a row on it. A Grid is a plain value. */
#ifndef BOARD_GRID_H
#define BOARD_GRID_H

#include <stdbool.h>

#include "board/compiler.h"

BOARD_BEGIN_DECLS

enum { GRID_MAX_SIZE = 20, GRID_EMPTY = '.' };

/* Both count from 0, at the top left. */
typedef struct {
    int row;
    int column;
} Cell;

typedef struct {
    int rows;
    int columns;
    char cells[GRID_MAX_SIZE][GRID_MAX_SIZE];
} Grid;

/* A straight line of cells, by its two ends. */
typedef struct {
    Cell first;
    Cell last;
} GridLine;

/* Makes an empty grid. Each side is from 1 to GRID_MAX_SIZE. */
void grid_init(Grid *grid, int rows, int columns);

bool grid_contains(const Grid *grid, Cell cell);

/* GRID_EMPTY beyond the edge, so that looking at a neighbour needs no check. */
char grid_get(const Grid *grid, Cell cell);

/* The cell must be on the grid. */
void grid_set(Grid *grid, Cell cell, char mark);

/* The number of cells that are not empty. */
int grid_count_filled(const Grid *grid);

/* Does the mark stand `length` times in a row: across, down or diagonally? If so, and `line` is not
 * NULL, it gets the first such line in reading order. The mark must not be GRID_EMPTY. */
bool grid_find_win(const Grid *grid, char mark, int length, GridLine *line);

BOARD_END_DECLS

#endif
