/* The players of a game, and who starts. A player's place in the roster, from 0, is their seat.
 * No two players share a name or a colour. `{0}` is an empty roster. */
#ifndef SCRABBLE_ROSTER_H
#define SCRABBLE_ROSTER_H

#include <stdint.h>

#include "board.h"
#include "player.h"

enum { MIN_PLAYERS = 2, MAX_PLAYERS = 4 };

typedef struct {
    int count;
    int first; /* the seat that starts */
    Player players[MAX_PLAYERS];
} Roster;

/* Adds a person or a bot, as the name tells, in the first free colour. The roster must have room.
 * It fails, changing nothing, when the name is empty, too long or taken. */
bool roster_add(Roster *roster, const char *name, Error *error);

/* Sets who starts from a name, a number from 1, or `random`, which the seed decides. */
bool roster_choose_first(Roster *roster, const char *choice, uint64_t seed, Error *error);

/* The seat of the player who has this name or this colour, or NOBODY. */
int roster_find_name(const Roster *roster, const char *name);
int roster_find_color(const Roster *roster, PlayerColor color);

/* The first colour that nobody has. */
PlayerColor roster_free_color(const Roster *roster);

bool roster_has_person(const Roster *roster);

/* A leader has as many points as anyone. Equal scores make several. */
bool roster_is_leader(const Roster *roster, int seat);
int roster_count_leaders(const Roster *roster);

#endif
