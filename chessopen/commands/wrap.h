/* Folding the names and moves of openings, which are often too long for a window. */
#ifndef CHESSOPEN_WRAP_H
#define CHESSOPEN_WRAP_H

#include "board/buffer.h"

/* Writes as many words as fit in `width` columns, and returns the rest of the text. */
const char *wrap_one_line(Buffer *out, const char *text, size_t width);

/* Writes the text and ends the line. In a window of `columns` the text is folded under itself,
 * `indent` columns from the left. With no window, 0, every row stays one line. */
void wrap_last_column(Buffer *out, const Buffer *text, size_t indent, size_t columns);

#endif
