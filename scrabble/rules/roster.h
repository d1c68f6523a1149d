/* The players in the order of their seats, and who starts. A Roster is a plain value, and `{0}` is
 * an empty one. No two of its players share a name or a colour. */
#ifndef SCRABBLE_ROSTER_H
#define SCRABBLE_ROSTER_H

#include <stdint.h>

#include "rules/player.h"

enum { MIN_PLAYERS = 2, MAX_PLAYERS = 4, NOBODY = -1 };

typedef struct {
    int count;
    int first;
    Player players[MAX_PLAYERS];
} Roster;

/* Seats a player. It fails, changing nothing, when the table is full or the name or the colour is
 * taken. */
bool roster_add(Roster *roster, const Player *player, Error *error);

/* Seats `Ana` or `Bot:expert`, which it cuts up, in the first free colour. A second `Bot` is
 * seated as `Bot2`. */
bool roster_add_named(Roster *roster, char *text, Error *error);

/* Makes a whole roster from a list such as `Ana,Bot:expert`. */
bool roster_parse(Roster *roster, const char *list, Error *error);

/* Sets who starts from a name, a seat's number from 1, or `random`, which the seed decides. */
bool roster_choose_first(Roster *roster, const char *choice, uint64_t seed, Error *error);

/* The seat of the player who has this colour, or NOBODY. */
int roster_find_paint(const Roster *roster, Paint paint);

bool roster_has_person(const Roster *roster);

#endif
