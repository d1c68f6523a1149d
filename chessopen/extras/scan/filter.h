/* Choosing games. `Filter filter = {0}` lets every game through. */
#ifndef CHESSOPEN_FILTER_H
#define CHESSOPEN_FILTER_H

#include "pgn/pgn.h"
#include "scan/tag_values.h"

/* Sides as bits, since a person may have played both. */
enum { AS_WHITE = 1, AS_BLACK = 2, AS_EITHER = AS_WHITE | AS_BLACK };

enum { FILTER_MOST_NAMES = 64 };

/* Any one of them will do. */
typedef struct {
    const char *names[FILTER_MOST_NAMES];
    size_t count;
} Names;

/* In each field, 0 or NULL asks for nothing. What it points to is borrowed. */
typedef struct {
    Names players;
    Names opponents;
    int sides; /* that the player must have had */
    uint32_t since;
    uint32_t until;
    uint64_t min_rating; /* of both players */
    uint64_t max_rating;
    Speed speed;
    bool has_result;
    Result results[2]; /* when the player had White, and when Black */

    /* These two need the moves, so it is the replay that applies them. */
    uint64_t min_moves;
    const bool *openings; /* for each opening of the book, whether its games pass */
} Filter;

/* Does it ask for anything, or for anything but players? */
bool filter_is_set(const Filter *filter);
bool filter_goes_beyond_players(const Filter *filter);

/* Judges a game by its tags and its result. Returns the sides that the player had, AS_EITHER when
 * none is asked for, or 0 for a game that is left out, as it is unless its tags show that it
 * qualifies. If only a tag that cannot be read kept it out, that is *unread; otherwise TAG_OTHER.
 */
int filter_apply(const Filter *filter, const PgnGame *game, TagName *unread);

#endif
