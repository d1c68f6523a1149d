/* What the pages are made of, beside tiles and libboard's widgets. */
#ifndef SCRABBLE_UI_CONTROLS_H
#define SCRABBLE_UI_CONTROLS_H

#include "screen/screen.h"
#include "screen/widgets.h"

enum { MIN_ROWS = 24, MIN_COLUMNS = 80, FIELD_SIZE = 1024 };

/* So many rows of an area, from one of them on. */
Area area_rows(Area area, int first, int count);

/* A line of text to type in. */
typedef struct {
    char text[FIELD_SIZE];
    bool is_edited; /* until it is, the first character typed replaces the text */
} Field;

void field_set(Field *field, const char *text);

/* Takes a character or Backspace, and no other event. The text stays under `size` bytes. */
void field_edit(Field *field, Event event, size_t size);

/* Shows the end of a text that is too long. */
void field_draw(Canvas *canvas, Area line, const Field *field, bool has_focus, Action action);

/* Fills the area in a style, with the text in its middle. Text that does not fit is cut. */
void control_plate(Canvas *canvas, Area area, Style style, const char *text, Action action);

/* A row of buttons in the middle of the area, and as high as it is. A click on one does `verb`,
 * with the button's number as the value. NULL ends the labels. */
void control_buttons(Canvas *canvas, Area area, const char *const labels[], int focus, int verb);

#endif
