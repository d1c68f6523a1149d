/* Drawing the board, and the card beside it.
 *
 * A cell is three columns wide. ` F ` is uncovered, ` f1` is covered by the first player, and `>f1`
 * is the latest tile. So the board can be read without its colours too. */
#ifndef SCRABBLE_VIEW_H
#define SCRABBLE_VIEW_H

#include "game.h"

/* The narrowest card holds a hand, and fits beside the widest board in 80 columns. */
enum { CARD_MIN_WIDTH = 17, CARD_MAX_WIDTH = 31 };

/* A style is the list of numbers in an ANSI escape code, for color_add. */
typedef struct {
    char text[4];
    char style[32];
    char owner[2]; /* the number that follows the text of a covered cell; otherwise empty */
    const char *owner_style;
} CellView;

typedef struct {
    int rows;
    int columns;
    bool color;
    CellView cells[GRID_MAX_SIZE][GRID_MAX_SIZE];
} View;

/* Decides what each cell shows. */
void view_init(View *view, const Game *game, bool color);

/* The columns that the board takes on the screen. */
int view_width(const View *view);

/* Writes the card in `room` columns at most: the turn, hands, scores, pool and what to type. */
void view_draw_card(Buffer *out, const Game *game, bool color, int room);

/* Writes the board, with the lines of a card beside it. */
void view_draw(Buffer *out, const View *view, const char *card);

/* Writes a board for show, with each word in a colour of its own. */
void view_draw_intro(Buffer *out, const WordBoard *board, bool color);

#endif
