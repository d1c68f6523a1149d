/* A board in the form that searching needs: each row and column is a set of bits, so that a few
 * operations tell where a word may go. It allows exactly the places that board_add_word does.
 *
 * A Layout is a plain value. */
#ifndef BOARDBUILDER_LAYOUT_H
#define BOARDBUILDER_LAYOUT_H

#include <stdint.h>

#include "board/wordboard.h"

/* The size of a set of bits, which ISO C cannot tell until C23. It adds up the bits in pairs, then
 * in fours, then in bytes; the product sums the bytes. */
static inline int bits_count(uint64_t set)
{
    set -= set >> 1 & UINT64_C(0x5555555555555555);
    set = (set & UINT64_C(0x3333333333333333)) + (set >> 2 & UINT64_C(0x3333333333333333));
    set = (set + (set >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (int)(set * UINT64_C(0x0101010101010101) >> 56);
}

/* The smallest number in a set that is not empty. Taking 1 away turns on just the bits below it. */
static inline int bits_lowest(uint64_t set)
{
    return bits_count(~set & (set - 1));
}

static inline uint64_t bits_without_lowest(uint64_t set)
{
    return set & (set - 1);
}

/* Two letters side by side would be a word already. */
enum { SLOT_MAX_CROSSINGS = WORD_MAX_LENGTH / 2 };

/* A letter that already stands in a slot, because a word crosses there. */
typedef struct {
    unsigned char index; /* from the slot's first cell */
    char letter;
} Crossing;

/* A stretch of a row or a column that a word could fill. */
typedef struct {
    Direction direction;
    int line;  /* the row of a horizontal slot, or the column of a vertical one */
    int start; /* how far along that line it begins */
    int length;
    int crossing_count;
    Crossing crossings[SLOT_MAX_CROSSINGS];
} Slot;

/* A word that lies in the slot, and has no text yet. */
Word slot_place(const Slot *slot);

/* One slot for each pair of a first and a last cell. */
enum { LAYOUT_MAX_LINE_SLOTS = GRID_MAX_SIZE * (GRID_MAX_SIZE - 1) / 2 };

/* A row or a column. Bit i of each set stands for its cell i. */
typedef struct {
    uint32_t filled;
    uint32_t along;     /* the cells of the words that run along this line, not across it */
    uint32_t untouched; /* the cells with no letter on them or on any of the eight around */
    char letters[GRID_MAX_SIZE];
} Line;

/* An empty line lies beyond each edge, so that looking at a neighbour needs no check. */
enum { LAYOUT_FIRST_LINE = 1, LAYOUT_LINES = GRID_MAX_SIZE + 2 };

typedef struct {
    int line_count[2];           /* by Direction: the number of rows, then of columns */
    Line lines[2][LAYOUT_LINES]; /* likewise, so every cell is here twice */
} Layout;

/* The board must be valid. */
void layout_from_board(Layout *layout, const WordBoard *board);

/* Lists a line's slots of at most `longest` cells, and returns how many there are. */
int layout_find_slots(const Layout *layout, Direction direction, int line, int longest,
                      bool must_cross, Slot slots[LAYOUT_MAX_LINE_SLOTS]);

/* How many untouched cells a word in this slot would cover or come next to. */
int layout_count_touched(const Layout *layout, const Slot *slot);

/* The word must lie in one of the layout's slots. */
void layout_add(Layout *layout, const Word *word);

#endif
