/* The card that stands beside the board. Each part of it has a function in card.c:
 *
 *     +-------------------------+    add_rule
 *     | Ana's turn              |    add_heading
 *     | Move 1 of 2             |
 *     +-------------------------+
 *     | >1 Ana                0 |    add_name_and_score
 *     |    A C E E R S T        |    add_hand
 *     |  2 Bot                0 |
 *     |    B E F I N O U        |
 *     +-------------------------+
 *     | Pool: 87                |    add_counts
 *     | 28 words left           |
 *     | Type a row and a        |    add_advice
 *     | column, hint or help.   |
 *     +-------------------------+
 */
#ifndef SCRABBLE_CARD_H
#define SCRABBLE_CARD_H

#include "game.h"

/* The narrowest card holds a hand, and fits beside the widest board in 80 columns. */
enum { CARD_MIN_WIDTH = 17, CARD_MAX_WIDTH = 31 };

/* Writes the card in `room` columns at most. */
void card_draw(Buffer *out, const Game *game, bool color, int room);

#endif
