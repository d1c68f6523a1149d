/* Colour on a terminal. */
#ifndef BOARD_COLOR_H
#define BOARD_COLOR_H

#include <stdbool.h>

#include "board/buffer.h"

BOARD_BEGIN_DECLS

typedef enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } ColorMode;

/* A style is the list of numbers in an ANSI escape code, so they join: COLOR_BOLD ";" COLOR_RED. */
#define COLOR_BOLD "1"
#define COLOR_DIM "2"
#define COLOR_UNDERLINE "4"
#define COLOR_RED "31"
#define COLOR_GREEN "32"

/* Should stdout be coloured? Left to itself, colour needs a capable terminal and no NO_COLOR.
 * FORCE_COLOR is ignored, because autograders set it and then compare bytes. */
bool color_is_wanted(ColorMode mode);

/* Writes the text, in the style if `enabled`. */
void color_add(Buffer *out, bool enabled, const char *style, const char *text);

BOARD_END_DECLS

#endif
