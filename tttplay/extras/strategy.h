/* Good moves: the computer's three levels, and the hints. No game here may be over yet.
 *
 * libboard's solver works on sets of slots, so these functions do too. */
#ifndef TTTPLAY_STRATEGY_H
#define TTTPLAY_STRATEGY_H

#include "assignment/game.h"
#include "board/buffer.h"
#include "board/random.h"
#include "board/ttt.h"

/* The model's marker and board, as the solver takes them. */
TttMark strategy_mark_of(char marker);
TttBoard strategy_board_of(Game game);

/* The free slots that would give the mark two threats at once. */
TttSlots strategy_forks(TttBoard board, TttMark mark);

/* From the easiest to the hardest. */
typedef enum {
    LEVEL_RANDOM,  /* takes any free slot */
    LEVEL_MEDIUM,  /* wins if it can and blocks if it must, but sees no fork coming */
    LEVEL_PERFECT, /* never loses, and wins by the shortest way */
} Level;

enum { LEVEL_COUNT = LEVEL_PERFECT + 1 };

/* The names in that order, for options_choice and text_to_choice. */
#define LEVEL_CHOICES "random|medium|perfect"

const char *strategy_level_name(Level level);

/* The slots that the level finds equally good. */
TttSlots strategy_candidates(Level level, TttBoard board, TttMark mover);

/* One of those for the mover, at random. */
int strategy_choose(Level level, Game game, Random *random);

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

Hint hint_find(TttBoard board, TttMark mover);

/* Writes the slots as "2, 4 or 6". */
void hint_add_slots(Buffer *out, TttSlots slots);

/* A sentence for a beginner who is playing the computer. */
const char *hint_explain(Reason reason);

#endif
