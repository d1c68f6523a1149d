#include "board/ttt_solver.h"

#include <assert.h>

#include "board/array.h"

/* Beyond any real score. */
enum { UNREACHABLE = TTT_LAST_SLOT + 1 };

/* The mover's score, just after the opponent's move, by negamax: what is good for one player is
 * just as bad for the other, so one function serves both by changing the sign.
 *
 * The mover is already sure of `at_least` by another line of play, and the opponent can already
 * hold them to `at_most`. Once the two meet, this position would never be allowed, and its other
 * moves need no look. That is alpha-beta pruning. */
static int search(TttBoard board, TttMark mover, int at_least, int at_most)
{
    const TttMark opponent = ttt_opponent(mover);
    const TttSlots free_slots = ttt_free_slots(board);
    if (ttt_has_won(board, opponent)) {
        return -(1 + ttt_count(free_slots));
    }
    if (free_slots == 0) {
        return 0;
    }
    for (int slot = TTT_FIRST_SLOT; slot <= TTT_LAST_SLOT && at_least < at_most; slot++) {
        if (ttt_includes(free_slots, slot)) {
            const int score = -search(ttt_play(board, mover, slot), opponent, -at_most, -at_least);
            at_least = int_larger(at_least, score);
        }
    }
    return at_least;
}

int ttt_score_move(TttBoard board, TttMark mover, int slot)
{
    assert(!ttt_is_over(board));
    return -search(ttt_play(board, mover, slot), ttt_opponent(mover), -UNREACHABLE, UNREACHABLE);
}

int ttt_score(TttBoard board, TttMark mover)
{
    assert(!ttt_is_over(board));
    return search(board, mover, -UNREACHABLE, UNREACHABLE);
}

TttSlots ttt_best_slots(TttBoard board, TttMark mover)
{
    const int best = ttt_score(board, mover);
    TttSlots slots = 0;
    for (int slot = TTT_FIRST_SLOT; slot <= TTT_LAST_SLOT; slot++) {
        if (ttt_includes(ttt_free_slots(board), slot) &&
            ttt_score_move(board, mover, slot) == best) {
            slots |= ttt_slot_bit(slot);
        }
    }
    return slots;
}
