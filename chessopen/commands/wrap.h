/* Folding the names and moves of openings, which are often too long for a window. */
#ifndef CHESSOPEN_WRAP_H
#define CHESSOPEN_WRAP_H

#include "board/buffer.h"

/* Writes the text and ends the line. In a window of `columns` the text is folded under itself,
 * `indent` columns from the left. With no window, 0, every row stays one line. */
void wrap_last_column(Buffer *out, const Buffer *text, size_t indent, size_t columns);

#endif
