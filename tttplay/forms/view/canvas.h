/* A picture of the window, in memory. The forms draw on it, and the screen copies it out.
 *
 * Each spot also holds what a click there does, so what is seen and what is clicked cannot
 * disagree. Whatever is drawn beyond the edge is dropped. */
#ifndef TTTPLAY_FORMS_VIEW_CANVAS_H
#define TTTPLAY_FORMS_VIEW_CANVAS_H

#include <stddef.h>
#include <stdint.h>

#include "board/grid.h"
#include "forms/action.h"

/* Text is written in an ink on a paper. The screen chooses the colours, if it has any. */
typedef enum { INK_PLAIN, INK_FAINT, INK_BOLD, INK_X, INK_O, INK_GOOD, INK_BAD, INK_ACCENT } Ink;
typedef enum { PAPER_DESK, PAPER_WINDOW, PAPER_CURSOR, PAPER_BAR, PAPER_CHOSEN, PAPER_WIN } Paper;

enum { INK_COUNT = INK_ACCENT + 1, PAPER_COUNT = PAPER_WIN + 1 };

typedef struct {
    uint32_t code; /* 0 for the right half of a wide character */
    Ink ink;
    Paper paper;
    Action action;
} Spot;

typedef struct {
    int row;
    int column;
    int height;
    int width;
} Area;

/* Start from {0} with `has_unicode` set, and end with canvas_free. */
typedef struct {
    bool has_unicode; /* without it, whatever is drawn turns into ASCII */
    int height;
    int width;
    Spot *spots;
    size_t capacity;
} Canvas;

void canvas_free(Canvas *canvas);

/* Makes the canvas blank, at a new size. False when memory runs out. */
bool canvas_reset(Canvas *canvas, int height, int width);

/* NULL beyond the edge. */
Spot *canvas_spot(const Canvas *canvas, int row, int column);

Action canvas_action_at(const Canvas *canvas, Cell place);

/* Covers the area with blank paper, on which a click does `action`. */
void canvas_fill(Canvas *canvas, Area area, Paper paper, Action action);

/* Fades all that is drawn so far into a backdrop, on which a click does `action`. */
void canvas_fade(Canvas *canvas, Action action);

/* Writes on the paper that is there, and returns the column after the text. */
int canvas_text(Canvas *canvas, int row, int column, Ink ink, const char *text);

#endif
