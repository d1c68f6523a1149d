/* A hint is the move that the bot would make, with its reason in words. */
#ifndef SCRABBLE_HINT_H
#define SCRABBLE_HINT_H

#include "game.h"

/* Writes a line that says what to type, and why. The game must not be over. */
void hint_write(Buffer *out, const Game *game);

#endif
