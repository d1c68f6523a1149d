/* The coach: the best moves, and why they are best. */
#ifndef TTTPLAY_HINT_H
#define TTTPLAY_HINT_H

#include "board/buffer.h"
#include "board/ttt.h"

typedef enum {
    REASON_WINS,
    REASON_BLOCKS,
    REASON_BLOCKS_AND_FORKS,
    REASON_BLOCKS_HALF_A_FORK,
    REASON_FORKS,
    REASON_PREPARES_FORK,
    REASON_STOPS_FORK,
    REASON_STOPS_LATER_FORK,
    REASON_ALL_DRAW,
    REASON_DELAYS_LOSS,
} Reason;

typedef struct {
    TttSlots slots; /* never empty */
    Reason reason;  /* true of each of them */
} Hint;

/* The game must not be over. */
Hint hint_find(TttBoard board, TttMark mover);

/* Writes the slots as "2, 4 or 6". */
void hint_add_slots(Buffer *out, TttSlots slots);

/* A sentence for a beginner who is playing the computer. */
const char *hint_explain(Reason reason);

#endif
