/* A board as text. */
#ifndef BOARDBUILDER_DRAWING_H
#define BOARDBUILDER_DRAWING_H

#include "board/buffer.h"
#include "board/wordboard.h"

/* Draws the letters inside their coordinates. With `color`, the letters that `before` lacks stand
 * out; it may be NULL. */
void drawing_add_board(Buffer *out, const WordBoard *board, const Grid *before, bool color);

/* Writes "15 x 15, 28 words, 101 tiles", with no newline. */
void drawing_add_summary(Buffer *out, const WordBoard *board);

/* Writes a board file: the size, the words, and then the drawing. */
void drawing_add_file(Buffer *out, const WordBoard *board);

#endif
