#include "coach.h"

#include <stdio.h>

#include "board/ttt_solver.h"

/* Are both a win, both a draw or both a loss? How soon does not count: a slow win is no mistake. */
static bool end_alike(int score, int other)
{
    return (score > 0 && other > 0) || (score < 0 && other < 0) || score == other;
}

TttSlots coach_better_slots(TttBoard before, TttMove move)
{
    const int best = ttt_score(before, move.mark);
    TttSlots slots = 0;
    for (int slot = TTT_FIRST_SLOT; slot <= TTT_LAST_SLOT; slot++) {
        if (ttt_includes(ttt_free_slots(before), slot) &&
            end_alike(ttt_score_move(before, move.mark, slot), best)) {
            slots |= ttt_slot_bit(slot);
        }
    }
    return ttt_includes(slots, ttt_slot_at(move.cell)) ? 0 : slots;
}

static void print_mistake(TttBoard before, TttMove move, TttSlots better)
{
    printf("Mistake: %s gives away %s. Better:", ttt_notation_of(move).text,
           ttt_score(before, move.mark) > 0 ? "a win" : "a draw");
    const char *separator = " ";
    for (int slot = TTT_FIRST_SLOT; slot <= TTT_LAST_SLOT; slot++) {
        if (ttt_includes(better, slot)) {
            const TttMove instead = {move.mark, ttt_cell_of(slot)};
            printf("%s%s", separator, ttt_notation_of(instead).text);
            separator = " or ";
        }
    }
    putchar('\n');
}

void coach_print_move(TttBoard before, TttMove move)
{
    if (ttt_is_over(before)) {
        puts("The game was already over.");
        return;
    }
    const TttSlots better = coach_better_slots(before, move);
    if (better != 0) {
        print_mistake(before, move, better);
    }
    const int slot = ttt_slot_at(move.cell);
    const int score = ttt_score_move(before, move.mark, slot);
    const TttBoard after = ttt_play(before, move.mark, slot);
    fputs(ttt_is_over(after) ? "Game over: " : "With best play: ", stdout);
    if (score == 0) {
        puts("a draw");
    } else {
        printf("%c wins\n", ttt_letter(score > 0 ? move.mark : ttt_opponent(move.mark)));
    }
}

/* A last move may complete two lines. This is the first in reading order. */
static GridLine winning_line(TttBoard board, TttMark winner)
{
    Grid grid;
    grid_init(&grid, TTT_SIZE, TTT_SIZE);
    for (int slot = TTT_FIRST_SLOT; slot <= TTT_LAST_SLOT; slot++) {
        if (ttt_includes(ttt_winning_slots(board, winner), slot)) {
            grid_set(&grid, ttt_cell_of(slot), ttt_letter(winner));
        }
    }
    GridLine line = {0};
    grid_find_win(&grid, ttt_letter(winner), TTT_SIZE, &line);
    return line;
}

void coach_print_result(TttBoard board)
{
    const TttMark winner = ttt_has_won(board, TTT_X) ? TTT_X : TTT_O;
    if (!ttt_has_won(board, winner)) {
        puts(ttt_is_over(board) ? "Result: a draw" : "Result: unfinished");
        return;
    }
    const GridLine line = winning_line(board, winner);
    printf("Result: %c wins on ", ttt_letter(winner));
    if (line.first.row == line.last.row) {
        printf("row %d", line.first.row + 1);
    } else if (line.first.column == line.last.column) {
        printf("column %d", line.first.column + 1);
    } else {
        printf("the diagonal");
    }
    printf(", from %d,%d to %d,%d\n", line.first.row + 1, line.first.column + 1, line.last.row + 1,
           line.last.column + 1);
}
