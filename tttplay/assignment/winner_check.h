/* The assignment's fourth function: do we have a winner? */
#ifndef TTTPLAY_WINNER_CHECK_H
#define TTTPLAY_WINNER_CHECK_H

#include "game.h"

typedef enum { OUTCOME_OPEN, OUTCOME_USER_WINS, OUTCOME_COMPUTER_WINS, OUTCOME_DRAW } Outcome;

/* How the game stands. OUTCOME_OPEN means that play goes on. */
Outcome winner_check(Game game);

#endif
