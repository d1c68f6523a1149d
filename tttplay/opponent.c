#include "opponent.h"

#include <assert.h>

#include "board/ttt_solver.h"
#include "tactics.h"

const char *opponent_level_name(Level level)
{
    if (level == LEVEL_RANDOM) {
        return "random";
    }
    return level == LEVEL_MEDIUM ? "medium" : "perfect";
}

static TttSlots medium_candidates(TttBoard board, TttMark mover)
{
    const TttSlots wins = tactics_threats(board, mover);
    if (wins != 0) {
        return wins;
    }
    const TttSlots blocks = tactics_threats(board, ttt_opponent(mover));
    return blocks != 0 ? blocks : ttt_free_slots(board);
}

TttSlots opponent_candidates(Level level, TttBoard board, TttMark mover)
{
    assert(!ttt_is_over(board));
    if (level == LEVEL_RANDOM) {
        return ttt_free_slots(board);
    }
    return level == LEVEL_MEDIUM ? medium_candidates(board, mover) : ttt_best_slots(board, mover);
}

int opponent_choose(Level level, TttBoard board, TttMark mover, Random *random)
{
    const TttSlots candidates = opponent_candidates(level, board, mover);
    /* As the assignment says: pick a random spot, and if it will not do, pick another. */
    int slot = 0;
    do {
        slot = TTT_FIRST_SLOT + random_below(random, TTT_LAST_SLOT);
    } while (!ttt_includes(candidates, slot));
    return slot;
}
