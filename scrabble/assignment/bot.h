/* The bot, and hints. The bot follows rules of thumb that score and block, with no search and no
 * chance. A hint is the bot's move and its reason. Both need a game that is not over. */
#ifndef SCRABBLE_BOT_H
#define SCRABBLE_BOT_H

#include "game.h"

/* The square in the list that is most worth covering. Of equal ones it takes the first. */
int bot_best_square(const Game *game, const int squares[], int count);

/* A legal move for the player whose turn it is. It never leaves a point for later. */
Move bot_choose(const Game *game);

/* Writes a line that says what to type, and why. */
void bot_write_hint(Buffer *out, const Game *game);

#endif
