/* The bot. It gives each square that it could cover a worth, and takes the one with the most. The
 * worths are rules of thumb that score and block, with no search and no chance. */
#ifndef SCRABBLE_BOT_H
#define SCRABBLE_BOT_H

#include "game.h"

/* How a word would stand once the mover has covered one more of its squares. */
typedef enum {
    OUTLOOK_FINISHED,
    OUTLOOK_SET_UP,    /* the mover can finish it with the second move of this turn */
    OUTLOOK_GIFT,      /* a rival holds all that it needs, and can finish it in one turn */
    OUTLOOK_RESERVED,  /* the mover holds all that it needs for one turn, and no rival does */
    OUTLOOK_PROMISING, /* only the mover holds its last letter */
    OUTLOOK_RISKY,     /* only a rival holds its last letter */
    OUTLOOK_NEUTRAL,
} Outlook;

/* The square must be in the word, and the mover must be able to cover it. */
Outlook bot_outlook(const Game *game, int square, int word);

/* The square in the list that is most worth covering. Of equal ones it takes the first. */
int bot_best_square(const Game *game, const int squares[], int count);

/* A legal move for the mover of a game that is not over. It never leaves a point for later. */
Move bot_choose(const Game *game);

#endif
