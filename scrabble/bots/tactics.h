/* The normal bot: rules of thumb that score and block, with no search and no chance. */
#ifndef SCRABBLE_TACTICS_H
#define SCRABBLE_TACTICS_H

#include "rules/move.h"

/* What a word is like once the mover has covered one more of its letters: the most telling first.
 */
typedef enum {
    OUTLOOK_FINISHED,
    OUTLOOK_SET_UP,    /* the mover can finish it with the second move of this turn */
    OUTLOOK_GIFT,      /* a rival holds all it needs, and can finish it in one turn */
    OUTLOOK_RESERVED,  /* the mover holds all it needs for one turn, and no rival does */
    OUTLOOK_PROMISING, /* only the mover holds its last letter */
    OUTLOOK_RISKY,     /* only a rival holds its last letter */
    OUTLOOK_NEUTRAL,
    OUTLOOK_COUNT
} Outlook;

/* The spot must be one that the mover can cover, and the word must run through it. */
Outlook tactics_outlook(const Position *position, int spot, int word);

/* A legal move, in a game that is not over. It never leaves a point for later. */
Move tactics_choose(const Position *position);

#endif
