#include "board/grid.h"

#include <assert.h>
#include <string.h>

void grid_init(Grid *grid, int rows, int columns)
{
    assert(rows >= 1 && rows <= GRID_MAX_SIZE && columns >= 1 && columns <= GRID_MAX_SIZE);
    grid->rows = rows;
    grid->columns = columns;
    memset(grid->cells, GRID_EMPTY, sizeof grid->cells);
}

bool grid_contains(const Grid *grid, Cell cell)
{
    return cell.row >= 0 && cell.row < grid->rows && cell.column >= 0 &&
           cell.column < grid->columns;
}

char grid_get(const Grid *grid, Cell cell)
{
    if (!grid_contains(grid, cell)) {
        return GRID_EMPTY;
    }
    return grid->cells[cell.row][cell.column];
}

void grid_set(Grid *grid, Cell cell, char mark)
{
    assert(grid_contains(grid, cell));
    grid->cells[cell.row][cell.column] = mark;
}

int grid_count_filled(const Grid *grid)
{
    int count = 0;
    for (int row = 0; row < grid->rows; row++) {
        for (int column = 0; column < grid->columns; column++) {
            count += grid->cells[row][column] != GRID_EMPTY;
        }
    }
    return count;
}

static Cell advance(Cell cell, Cell step, int times)
{
    return (Cell){cell.row + step.row * times, cell.column + step.column * times};
}

static bool find_win_from(const Grid *grid, Cell first, char mark, int length, GridLine *line)
{
    /* The other four directions give the same lines, read from the other end. */
    static const Cell steps[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        int run = 0;
        while (run < length && grid_get(grid, advance(first, steps[i], run)) == mark) {
            run++;
        }
        if (run == length) {
            if (line != NULL) {
                *line = (GridLine){first, advance(first, steps[i], length - 1)};
            }
            return true;
        }
    }
    return false;
}

bool grid_find_win(const Grid *grid, char mark, int length, GridLine *line)
{
    assert(mark != GRID_EMPTY && length >= 1);
    for (int row = 0; row < grid->rows; row++) {
        for (int column = 0; column < grid->columns; column++) {
            const Cell first = {row, column};
            if (find_win_from(grid, first, mark, length, line)) {
                return true;
            }
        }
    }
    return false;
}
