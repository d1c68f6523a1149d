/* The parts that a full-screen interface is made of. */
#ifndef BOARD_SCREEN_WIDGETS_H
#define BOARD_SCREEN_WIDGETS_H

#include "screen/canvas.h"

/* A list with one row selected, which scrolls to keep that row in sight. */
typedef struct {
    int count;
    int height; /* the rows in sight at once */
    int top;    /* the first of those */
    int selected;
} List;

/* Selects the row, or the nearest one that exists. */
void list_select(List *list, int row);

/* An area of this size in the middle of another. */
Area widget_centred(Area outer, int height, int width);

/* Draws a rounded frame on the paper that is there. The title may be empty. Returns the area
 * inside, less a margin at each side. */
Area widget_frame(Canvas *canvas, Area area, Ink ink, const char *title);

/* The same on paper of its own, in front of all else, which fades. */
Area widget_window(Canvas *canvas, Area area, const char *title);

/* Joins the two sides of a frame, at a row of its inside. */
void widget_rule(Canvas *canvas, Area inside, int row);

/* Writes a short text in the middle of a row of the area. */
void widget_heading(Canvas *canvas, Area area, int row, Ink ink, const char *text);

/* Writes text in exactly `width` columns. Like widget_paragraph, it is safe for a user's text. */
void widget_label(Canvas *canvas, int row, int column, int width, Ink ink, const char *text);

/* Fills the area with words, and returns the number of rows used. What does not fit is left out. */
int widget_paragraph(Canvas *canvas, Area area, Ink ink, const char *text);

/* Returns the column after the button. */
int widget_button(Canvas *canvas, int row, int column, const char *label, bool has_focus,
                  Action action);

/* At the bottom right of a window's inside. */
void widget_close_button(Canvas *canvas, Area inside, bool has_focus, Action close);

/* The Yes and No buttons, in the middle of the area's last row. */
void widget_question(Canvas *canvas, Area area, bool is_on_yes, Action yes, Action no);

/* One row of a list, blank but for its selection mark. Returns the column for its text. */
int widget_row(Canvas *canvas, Area line, bool is_selected, Action action);

/* A bar down the right edge of the list's area, if the list is longer than that. A click on
 * it does `scroll`, with the number of rows to go down as the value. */
void widget_scrollbar(Canvas *canvas, Area area, const List *list, int scroll);

#endif
