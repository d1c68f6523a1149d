#include "replay.h"

#include <assert.h>

void replay_start(Replay *replay)
{
    *replay = (Replay){0};
    grid_init(&replay->board, TTT_SIZE, TTT_SIZE);
}

Verdict replay_judge(const Replay *replay, TttMove move, Error *fault)
{
    const char holder = grid_get(&replay->board, move.cell);
    if (holder != GRID_EMPTY) {
        error_set(fault, "row %d, column %d is already taken by %c; expected an empty square",
                  move.cell.row + 1, move.cell.column + 1, holder);
        return MOVE_IMPOSSIBLE;
    }
    if (replay->is_won) {
        error_set(fault, "%c moves after %c has already won", ttt_letter(move.mark),
                  ttt_letter(replay->winner));
        return MOVE_IRREGULAR;
    }
    if (replay->move_count > 0 && move.mark == replay->last_mover) {
        error_set(fault, "%c moves out of turn; expected a move by %c", ttt_letter(move.mark),
                  ttt_letter(ttt_opponent(move.mark)));
        return MOVE_IRREGULAR;
    }
    return MOVE_REGULAR;
}

void replay_play(Replay *replay, TttMove move)
{
    assert(grid_get(&replay->board, move.cell) == GRID_EMPTY);
    const char letter = ttt_letter(move.mark);
    grid_set(&replay->board, move.cell, letter);
    replay->move_count++;
    replay->last_mover = move.mark;
    if (!replay->is_won && grid_find_win(&replay->board, letter, TTT_SIZE, &replay->winning_line)) {
        replay->is_won = true;
        replay->winner = move.mark;
    }
}
