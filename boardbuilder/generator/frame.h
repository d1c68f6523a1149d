/* Moving a board's words as one, and changing the empty space around them. Both functions keep a
 * valid board valid, and leave one with no words as it is. */
#ifndef BOARDBUILDER_FRAME_H
#define BOARDBUILDER_FRAME_H

#include "board/wordboard.h"

/* Moves the words to the middle of the board. */
void frame_centre(WordBoard *board);

/* Cuts the board down to the smallest rectangle around its words. */
void frame_crop(WordBoard *board);

#endif
