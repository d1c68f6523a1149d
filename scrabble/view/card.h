/* The card beside the board: whose move it is, hands, scores, the pool and what to type. */
#ifndef SCRABBLE_CARD_H
#define SCRABBLE_CARD_H

#include "rules/game.h"
#include "view/look.h"

/* The narrowest card holds a hand, and fits beside the widest board in 80 columns. */
enum { CARD_MIN_WIDTH = 17, CARD_MAX_WIDTH = 31 };

/* Writes lines of exactly `width` columns. */
void card_draw(Buffer *out, const Game *game, Look look, int width);

#endif
