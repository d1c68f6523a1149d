/* The bots, at their four levels. */
#ifndef SCRABBLE_BOT_H
#define SCRABBLE_BOT_H

#include "rules/game.h"

/* A legal move for the mover, in a game that is not over. `random` is for the bot's own whims and
 * guesses, and must not be the one that draws the tiles. */
Move bot_choose(const Position *position, Mind level, Random *random);

/* The move of the bot whose turn it is. A bot remembers nothing, so after an undo or a resume it
 * does again what it would have done. */
Move bot_move(const Game *game);

#endif
