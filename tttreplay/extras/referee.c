#include "referee.h"

bool referee_follow(Referee *referee, TttMove move, Error *error)
{
    const char mover = ttt_letter(move.mark);
    if (ttt_is_over(referee->board)) {
        return error_set(error, "%c moves after %c has already won", mover,
                         ttt_letter(referee->last_mover));
    }
    const bool is_first = referee->board.x == 0 && referee->board.o == 0;
    const bool is_in_turn = is_first || move.mark != referee->last_mover;
    referee->board = ttt_play(referee->board, move.mark, ttt_slot_at(move.cell));
    referee->last_mover = move.mark;
    if (!is_in_turn) {
        return error_set(error, "%c moves out of turn; expected a move by %c", mover,
                         ttt_letter(ttt_opponent(move.mark)));
    }
    return true;
}
