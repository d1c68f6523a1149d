/* Following written moves, for an opening and for a game alike.
 *
 * While the moves are legal, each leaves the key of the position, so any move order gives the same
 * one. From the first move that is not, the key is a hash of the moves' text, so that a line which
 * is not chess still matches a game that spells it out. A Trail is a plain value. */
#ifndef CHESSOPEN_TRAIL_H
#define CHESSOPEN_TRAIL_H

#include "chess/san.h"

/* A game is named by its first 40 half-moves. */
enum { TRAIL_DEPTH = 40 };

typedef struct {
    Position position;              /* after the last legal move */
    SanVerdict verdict;             /* of the first move that was not legal, if there was one */
    int plies;                      /* moves followed, legal or not */
    uint64_t key;                   /* after the last of them */
    uint64_t keys[TRAIL_DEPTH + 1]; /* at the start, and after each of the first moves */
} Trail;

void trail_start(Trail *trail, const Position *position);

/* Private: the key after a move that is not legal. */
uint64_t trail_hash_word(uint64_t hash, Span word);

static inline void trail_follow(Trail *trail, const WrittenMove *move)
{
    if (trail->verdict == SAN_LEGAL) {
        trail->verdict = san_play(&trail->position, move->notation);
    }
    trail->key = trail->verdict == SAN_LEGAL ? position_key(&trail->position)
                                             : trail_hash_word(trail->key, move->word);
    if (++trail->plies <= TRAIL_DEPTH) {
        trail->keys[trail->plies] = trail->key;
    }
}

/* The same for a move that has not been parsed. */
void trail_follow_text(Trail *trail, const char *text);

/* A hash of the first moves, which tells apart two orders that reach one position. */
uint64_t trail_path(const Trail *trail, int plies);

#endif
