/* Following written moves, for an opening and for a game alike.
 *
 * While the moves are legal, the key is that of the position, so any move order gives the same
 * one. From the first move that is not, it is a hash of the moves' text, so that a line which is
 * not chess still matches a game that spells it out. A Trail is a plain value. */
#ifndef CHESSOPEN_TRAIL_H
#define CHESSOPEN_TRAIL_H

#include "chess/san.h"

typedef struct {
    Position position;  /* after the last legal move */
    SanVerdict verdict; /* of the first move that was not legal, if there was one */
    int plies;          /* moves followed, legal or not */
    uint64_t key;
    uint64_t path; /* a hash of all the keys so far, which tells move orders apart */
} Trail;

void trail_start(Trail *trail, const Position *position);
void trail_follow(Trail *trail, Span word);

#endif
