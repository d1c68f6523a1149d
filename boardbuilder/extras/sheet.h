/* A board and its tiles on one page, to print, cut out and play on paper. */
#ifndef BOARDBUILDER_SHEET_H
#define BOARDBUILDER_SHEET_H

#include "board/buffer.h"
#include "board/wordboard.h"

/* Writes an SVG document that fits both A4 and Letter paper. */
void sheet_add_svg(Buffer *out, const WordBoard *board);

#endif
