#include "hint.h"

#include "board/text.h"
#include "board/ttt_solver.h"
#include "tactics.h"

static Hint hint_to_block(TttBoard board, TttMark mover, TttSlots threats)
{
    if (ttt_count(threats) > 1) {
        return (Hint){threats, REASON_BLOCKS_HALF_A_FORK};
    }
    const bool also_forks = (threats & tactics_forks(board, mover)) != 0;
    return (Hint){threats, also_forks ? REASON_BLOCKS_AND_FORKS : REASON_BLOCKS};
}

/* With no threat on the board, a game between good players can only be won by a fork. */
static Reason quiet_reason(TttBoard board, TttMark mover, TttSlots best)
{
    const int score = ttt_score(board, mover);
    if (score > 0) {
        return (best & tactics_forks(board, mover)) != 0 ? REASON_FORKS : REASON_PREPARES_FORK;
    }
    if (score < 0) {
        return REASON_DELAYS_LOSS;
    }
    if (best == ttt_free_slots(board)) {
        return REASON_ALL_DRAW;
    }
    const bool fork_is_next = tactics_forks(board, ttt_opponent(mover)) != 0;
    return fork_is_next ? REASON_STOPS_FORK : REASON_STOPS_LATER_FORK;
}

Hint hint_find(TttBoard board, TttMark mover)
{
    const TttSlots wins = tactics_threats(board, mover);
    if (wins != 0) {
        return (Hint){wins, REASON_WINS};
    }
    const TttSlots threats = tactics_threats(board, ttt_opponent(mover));
    if (threats != 0) {
        return hint_to_block(board, mover, threats);
    }
    const TttSlots best = ttt_best_slots(board, mover);
    return (Hint){best, quiet_reason(board, mover, best)};
}

void hint_add_slots(Buffer *out, TttSlots slots)
{
    size_t listed = 0;
    for (int slot = TTT_FIRST_SLOT; slot <= TTT_LAST_SLOT; slot++) {
        if (ttt_includes(slots, slot)) {
            buffer_printf(out, "%s%d", text_separator(listed++, (size_t)ttt_count(slots), " or "),
                          slot);
        }
    }
}

const char *hint_explain(Reason reason)
{
    switch (reason) {
    case REASON_WINS:
        return "It wins: you get three in a row.";
    case REASON_BLOCKS:
        return "It blocks the computer, which is about to get three in a row.";
    case REASON_BLOCKS_AND_FORKS:
        return "It blocks the computer and makes a fork (two threats at once).";
    case REASON_BLOCKS_HALF_A_FORK:
        return "It blocks one line, but the computer has another.";
    case REASON_FORKS:
        return "It makes a fork (two threats at once).";
    case REASON_PREPARES_FORK:
        return "It sets up a fork (two threats at once).";
    case REASON_STOPS_FORK:
        return "It stops the computer's fork (two threats at once).";
    case REASON_STOPS_LATER_FORK:
        return "It stops a later fork (two threats at once).";
    case REASON_ALL_DRAW:
        return "With best play it ends in a draw.";
    case REASON_DELAYS_LOSS:
        break;
    }
    return "It holds out longest, but you lose to best play.";
}
