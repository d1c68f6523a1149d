#include "winner_check.h"

Outcome winner_check(TttBoard board, TttMark user)
{
    if (ttt_has_won(board, user)) {
        return OUTCOME_USER_WINS;
    }
    if (ttt_has_won(board, ttt_opponent(user))) {
        return OUTCOME_COMPUTER_WINS;
    }
    /* This comes last, because the move that fills the board can also win. */
    return ttt_free_slots(board) == 0 ? OUTCOME_DRAW : OUTCOME_OPEN;
}
