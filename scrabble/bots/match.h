/* Many games between the same bots. */
#ifndef SCRABBLE_MATCH_H
#define SCRABBLE_MATCH_H

#include "rules/game.h"

/* One player's results. A shared win is a draw for those who share it. */
typedef struct {
    int wins;
    int draws;
    int losses;
} Tally;

/* Plays the games and fills a tally for each seat. The roster's first player starts the first
 * game, and the start then goes round the table. Every player must be a bot. */
bool match_play(const WordBoard *board, const Roster *roster, uint64_t seed, int games,
                Tally tallies[MAX_PLAYERS], Error *error);

#endif
