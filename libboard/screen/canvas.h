/* A picture of the window, in memory. A program draws on it, and the screen copies it out.
 *
 * Each spot also holds what a click there does, so what is seen and what is clicked cannot
 * disagree. Whatever is drawn beyond the edge is dropped. */
#ifndef BOARD_SCREEN_CANVAS_H
#define BOARD_SCREEN_CANVAS_H

#include <stddef.h>
#include <stdint.h>

#include "board/grid.h"
#include "screen/palette.h"

/* What a click does. The program gives both numbers their meaning, but a verb of 0 is none. */
typedef struct {
    int verb;
    int value;
} Action;

extern const Action NO_ACTION;

typedef struct {
    uint32_t code; /* 0 for the right half of a wide character */
    Style style;
    Paper paper; /* what canvas_text writes on */
    Action action;
} Spot;

typedef struct {
    int row;
    int column;
    int height;
    int width;
} Area;

/* A screen has its own. For any other, start from {0} and end with canvas_free. */
typedef struct {
    bool has_unicode; /* without it, whatever is drawn turns into ASCII */
    bool has_color;
    int height;
    int width;
    Spot *spots;
    size_t capacity;
} Canvas;

void canvas_free(Canvas *canvas);

/* Makes the canvas blank, at a new size. False when memory runs out. */
bool canvas_reset(Canvas *canvas, int height, int width);

Area canvas_area(const Canvas *canvas);

/* NULL beyond the edge. */
Spot *canvas_spot(const Canvas *canvas, int row, int column);

Action canvas_action_at(const Canvas *canvas, Cell place);

/* Covers the area with blank paper, on which a click does `action`. */
void canvas_fill(Canvas *canvas, Area area, Paper paper, Action action);

/* Fades all that is drawn so far into a backdrop, on which a click does `action`. */
void canvas_fade(Canvas *canvas, Action action);

/* Writes on the paper that is there, and returns the column after the text. A user's text may
 * hold control characters, and goes through widget_label or widget_paragraph instead. */
int canvas_text(Canvas *canvas, int row, int column, Ink ink, const char *text);

/* The same in a style of the program's own. A click there does what it did before. */
int canvas_styled_text(Canvas *canvas, int row, int column, Style style, const char *text);

#endif
