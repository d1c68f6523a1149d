/* Advice for a person. */
#ifndef SCRABBLE_HINT_H
#define SCRABBLE_HINT_H

#include "board/buffer.h"
#include "rules/position.h"

/* Writes what to type and why, with no line end. It is the normal bot's move, because the expert
 * could give no better reason than that it worked. The game must not be over. */
void hint_write(Buffer *out, const Position *position);

#endif
