/* Choosing games by their tags. `Filter filter = {0}` lets every game through. */
#ifndef CHESSOPEN_FILTER_H
#define CHESSOPEN_FILTER_H

#include "pgn/pgn.h"

/* Sides as bits, since a person may have played both. */
enum { AS_WHITE = 1, AS_BLACK = 2, AS_EITHER = AS_WHITE | AS_BLACK };

/* Days are numbers such as 20240131. */
typedef struct {
    uint32_t first;
    uint32_t last;
} Period;

/* In each field, 0 or NULL asks for nothing. */
typedef struct {
    const char *player;
    int sides; /* that the player must have had */
    uint32_t since;
    uint32_t until;
    uint64_t min_rating; /* of both players */
    uint64_t max_rating;
} Filter;

/* Reads a year, a month or a day: 2024, 2024-01 or 2024-01-31. Dots or slashes may part them, and
 * ?? may stand for a month or a day. */
bool filter_read_period(const char *text, Period *period);

/* The sides that the player had, AS_EITHER when none is asked for, or 0 for a game that is left
 * out. A game whose tags do not show that it qualifies is left out. */
int filter_apply(const Filter *filter, const PgnGame *game);

#endif
