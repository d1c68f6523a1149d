/* The last column of a table, where the names of openings are often too long for a window. */
#ifndef CHESSOPEN_WRAP_H
#define CHESSOPEN_WRAP_H

#include "board/buffer.h"

/* Writes the text and ends the line. On a terminal the text is folded under itself, `indent`
 * columns from the left. In a pipe every row stays one line. */
void wrap_last_column(Buffer *out, const Buffer *text, size_t indent);

#endif
