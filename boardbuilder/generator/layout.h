/* A board in the form that searching needs: each row and column is a set of bits, so that a few
 * operations tell where a word may go. It allows exactly the places that placement_add does.
 *
 * A Layout is a plain value. */
#ifndef BOARDBUILDER_LAYOUT_H
#define BOARDBUILDER_LAYOUT_H

#include <stdint.h>

#include "board/wordboard.h"
#include "generator/slot.h"

/* One slot for each pair of a first and a last cell. */
enum { LAYOUT_MAX_LINE_SLOTS = GRID_MAX_SIZE * (GRID_MAX_SIZE - 1) / 2 };

/* A row or a column. Bit i of each set stands for its cell i. */
typedef struct {
    uint32_t filled;
    uint32_t along;     /* the cells of the words that run along this line, not across it */
    uint32_t untouched; /* the cells with no letter on them or on any of the eight around */
    char letters[GRID_MAX_SIZE];
} Line;

typedef struct {
    int line_count[2];            /* by Direction: the number of rows, then of columns */
    Line lines[2][GRID_MAX_SIZE]; /* likewise, so every cell is here twice */
} Layout;

/* The board must be valid. */
void layout_from_board(Layout *layout, const WordBoard *board);

/* Lists a line's slots of at most `longest` cells, and returns how many there are. */
int layout_find_slots(const Layout *layout, Direction direction, int line, int longest,
                      bool must_cross, Slot slots[LAYOUT_MAX_LINE_SLOTS]);

/* How many untouched cells a word in this slot would cover or come next to. */
int layout_count_touched(const Layout *layout, const Slot *slot);

/* Writes a text into one of the layout's slots. */
void layout_add(Layout *layout, const Slot *slot, const char *text);

#endif
