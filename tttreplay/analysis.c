#include "analysis.h"

#include "board/ttt_solver.h"

/* The solver's form of the board, as it was before one slot was played. */
static TttBoard board_without(const Grid *grid, int played)
{
    TttBoard board = {0};
    for (int slot = TTT_FIRST_SLOT; slot <= TTT_LAST_SLOT; slot++) {
        const char letter = grid_get(grid, ttt_cell_of(slot));
        if (slot != played && letter != GRID_EMPTY) {
            board = ttt_play(board, letter == ttt_letter(TTT_X) ? TTT_X : TTT_O, slot);
        }
    }
    return board;
}

static Outlook outlook_of(int score)
{
    if (score == 0) {
        return OUTLOOK_DRAW;
    }
    return score > 0 ? OUTLOOK_WIN : OUTLOOK_LOSS;
}

static TttSlots slots_that_keep(TttBoard board, TttMark mover, Outlook outlook)
{
    TttSlots slots = 0;
    for (int slot = TTT_FIRST_SLOT; slot <= TTT_LAST_SLOT; slot++) {
        if (ttt_includes(ttt_free_slots(board), slot) &&
            outlook_of(ttt_score_move(board, mover, slot)) == outlook) {
            slots |= ttt_slot_bit(slot);
        }
    }
    return slots;
}

Analysis analysis_of_move(const Grid *board, TttMove move)
{
    const int slot = ttt_slot_at(move.cell);
    const TttBoard before = board_without(board, slot);
    if (ttt_is_over(before)) {
        return (Analysis){.was_over = true};
    }
    Analysis analysis = {
        .ends_game = ttt_is_over(ttt_play(before, move.mark, slot)),
        .before = outlook_of(ttt_score(before, move.mark)),
        .after = outlook_of(ttt_score_move(before, move.mark, slot)),
    };
    if (analysis.after < analysis.before) {
        analysis.better = slots_that_keep(before, move.mark, analysis.before);
    }
    return analysis;
}
