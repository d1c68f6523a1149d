/* The Board form's algorithm: game after game against the computer, with a running score. */
#ifndef TTTPLAY_FORMS_MATCH_H
#define TTTPLAY_FORMS_MATCH_H

#include "assignment/winner_check.h"
#include "forms/scorebook.h"

typedef struct {
    Game game;
    Level level;
    Level easiest_level; /* at which the computer moved: the game counts for this one */
    Random random;
    Tally score;
    int user_slot; /* the last move of each, or 0 */
    int computer_slot;
    Scorebook *book; /* borrowed; gets each finished game */
} Match;

typedef enum { TURN_REFUSED, TURN_PLAYED, TURN_ENDED_GAME } Turn;

Match match_start(char user, Level level, uint64_t seed, Scorebook *book);

/* Empties the board. A game that was not finished counts for nothing. */
void match_new_game(Match *match);

bool match_is_over(const Match *match);

/* The user chooses a square, which is refused if it is taken, and the computer answers. The game
 * must be open. */
Turn match_choose(Match *match, int slot);

#endif
