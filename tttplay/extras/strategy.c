#include "strategy.h"

#include <assert.h>

#include "assignment/availability_check.h"
#include "assignment/players.h"
#include "board/text.h"
#include "board/ttt_solver.h"

TttMark strategy_mark_of(char marker)
{
    return marker == 'X' ? TTT_X : TTT_O;
}

TttBoard strategy_board_of(Game game)
{
    TttBoard sets = {0};
    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        if (!availability_check(game.board, slot)) {
            sets = ttt_play(sets, strategy_mark_of(board_get(game.board, slot)), slot);
        }
    }
    return sets;
}

/* The free slots after which `holds` is true for the mark. */
static TttSlots slots_where(bool (*holds)(TttBoard, TttMark), TttBoard board, TttMark mark)
{
    TttSlots slots = 0;
    for (int slot = TTT_FIRST_SLOT; slot <= TTT_LAST_SLOT; slot++) {
        if (ttt_includes(ttt_free_slots(board), slot) && holds(ttt_play(board, mark, slot), mark)) {
            slots |= ttt_slot_bit(slot);
        }
    }
    return slots;
}

/* The free slots that would give the mark three in a row. */
static TttSlots threats_of(TttBoard board, TttMark mark)
{
    return slots_where(ttt_has_won, board, mark);
}

static bool has_two_threats(TttBoard board, TttMark mark)
{
    return ttt_count(threats_of(board, mark)) >= 2;
}

TttSlots strategy_forks(TttBoard board, TttMark mark)
{
    return slots_where(has_two_threats, board, mark);
}

const char *strategy_level_name(Level level)
{
    static const char *const names[LEVEL_COUNT] = {"random", "medium", "perfect"};
    return names[level];
}

static TttSlots medium_candidates(TttBoard board, TttMark mover)
{
    const TttSlots wins = threats_of(board, mover);
    if (wins != 0) {
        return wins;
    }
    const TttSlots blocks = threats_of(board, ttt_opponent(mover));
    return blocks != 0 ? blocks : ttt_free_slots(board);
}

TttSlots strategy_candidates(Level level, TttBoard board, TttMark mover)
{
    assert(!ttt_is_over(board));
    if (level == LEVEL_RANDOM) {
        return ttt_free_slots(board);
    }
    return level == LEVEL_MEDIUM ? medium_candidates(board, mover) : ttt_best_slots(board, mover);
}

int strategy_choose(Level level, Game game, Random *random)
{
    const TttSlots candidates =
        strategy_candidates(level, strategy_board_of(game), strategy_mark_of(game.mover));
    int slot = 0;
    do {
        slot = computer_choose_slot(game.board, random);
    } while (!ttt_includes(candidates, slot));
    return slot;
}

static Hint hint_to_block(TttBoard board, TttMark mover, TttSlots threats)
{
    if (ttt_count(threats) > 1) {
        return (Hint){threats, REASON_BLOCKS_HALF_A_FORK};
    }
    const bool also_forks = (threats & strategy_forks(board, mover)) != 0;
    return (Hint){threats, also_forks ? REASON_BLOCKS_AND_FORKS : REASON_BLOCKS};
}

/* With no threat on the board, a game between good players can only be won by a fork. */
static Reason quiet_reason(TttBoard board, TttMark mover, TttSlots best)
{
    const int score = ttt_score(board, mover);
    if (score > 0) {
        return (best & strategy_forks(board, mover)) != 0 ? REASON_FORKS : REASON_PREPARES_FORK;
    }
    if (score < 0) {
        return REASON_DELAYS_LOSS;
    }
    if (best == ttt_free_slots(board)) {
        return REASON_ALL_DRAW;
    }
    const bool fork_is_next = strategy_forks(board, ttt_opponent(mover)) != 0;
    return fork_is_next ? REASON_STOPS_FORK : REASON_STOPS_LATER_FORK;
}

Hint hint_find(TttBoard board, TttMark mover)
{
    const TttSlots wins = threats_of(board, mover);
    if (wins != 0) {
        return (Hint){wins, REASON_WINS};
    }
    const TttSlots threats = threats_of(board, ttt_opponent(mover));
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
    static const char *const sentences[] = {
        [REASON_WINS] = "It wins: you get three in a row.",
        [REASON_BLOCKS] = "It blocks the computer, which is about to get three in a row.",
        [REASON_BLOCKS_AND_FORKS] =
            "It blocks the computer and makes a fork (two threats at once).",
        [REASON_BLOCKS_HALF_A_FORK] = "It blocks one line, but the computer has another.",
        [REASON_FORKS] = "It makes a fork (two threats at once).",
        [REASON_PREPARES_FORK] = "It sets up a fork (two threats at once).",
        [REASON_STOPS_FORK] = "It stops the computer's fork (two threats at once).",
        [REASON_STOPS_LATER_FORK] = "It stops a later fork (two threats at once).",
        [REASON_ALL_DRAW] = "With best play it ends in a draw.",
        [REASON_DELAYS_LOSS] = "It holds out longest, but you lose to best play.",
    };
    return sentences[reason];
}
