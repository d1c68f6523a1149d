/* Getting PGN into memory, where the reader works on it. */
#ifndef CHESSOPEN_LOAD_H
#define CHESSOPEN_LOAD_H

#include "board/input.h"

/* Adds to the text until it is `length` long, and then returns READ_OK. A zero byte is a failure:
 * the text then holds all that came before it, and the error's line counts from the text's start.
 */
ReadStatus load_text(Input *input, Buffer *text, size_t length, Error *error);

#endif
