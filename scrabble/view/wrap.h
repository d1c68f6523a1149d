/* Fitting text to a width. */
#ifndef SCRABBLE_WRAP_H
#define SCRABBLE_WRAP_H

#include "board/buffer.h"

/* Writes the text with no line wider than `width` columns, breaking at a space where it can. */
void wrap_add(Buffer *out, const char *text, size_t width);

/* The number of line ends in a text. */
int wrap_count_lines(const char *text);

#endif
