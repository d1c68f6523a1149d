/* The rules that the assignment does not ask about: taking turns, and stopping at a win. */
#ifndef TTTREPLAY_REFEREE_H
#define TTTREPLAY_REFEREE_H

#include "board/ttt_notation.h"

/* Start from {0}. */
typedef struct {
    TttBoard board; /* moves after a win are not on it */
    TttMark last_mover;
} Referee;

/* Follows a move to a free square. False for one out of turn or after a win. Either may start. */
bool referee_follow(Referee *referee, TttMove move, Error *error);

#endif
