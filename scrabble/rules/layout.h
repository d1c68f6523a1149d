/* A board's lettered cells, numbered so that the rules never search for one. A Layout is a plain
 * value, and does not change during a game. */
#ifndef SCRABBLE_LAYOUT_H
#define SCRABBLE_LAYOUT_H

#include "board/wordboard.h"

enum { MAX_SPOTS = GRID_MAX_SIZE * GRID_MAX_SIZE, NO_SPOT = -1 };

/* A cell that has a letter. */
typedef struct {
    Cell cell;
    char letter;
    int word_count; /* two at a crossing, otherwise one */
    int words[2];   /* places in board.words */
} Spot;

typedef struct {
    WordBoard board;
    int spot_count;
    Spot spots[MAX_SPOTS]; /* in reading order */
    int spot_at[GRID_MAX_SIZE][GRID_MAX_SIZE];
    int word_spots[WORDBOARD_MAX_WORDS][WORD_MAX_LENGTH];
} Layout;

void layout_init(Layout *layout, const WordBoard *board);

/* The number of a cell's spot, or NO_SPOT for a cell that is blank or off the board. */
int layout_spot_at(const Layout *layout, Cell cell);

#endif
