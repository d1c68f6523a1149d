#include "commentary.h"

#include <stdio.h>

#include "analysis.h"

static void print_mistake(TttMove move, Analysis analysis)
{
    printf("Mistake: %s gives away %s. Better:", ttt_notation_of(move).text,
           analysis.before == OUTLOOK_WIN ? "a win" : "a draw");
    const char *separator = " ";
    for (int slot = TTT_FIRST_SLOT; slot <= TTT_LAST_SLOT; slot++) {
        if (ttt_includes(analysis.better, slot)) {
            printf("%s%s", separator,
                   ttt_notation_of((TttMove){move.mark, ttt_cell_of(slot)}).text);
            separator = " or ";
        }
    }
    putchar('\n');
}

void commentary_print_move(const Grid *board, TttMove move)
{
    const Analysis analysis = analysis_of_move(board, move);
    if (analysis.was_over) {
        puts("The game was already over.");
        return;
    }
    if (analysis.better != 0) {
        print_mistake(move, analysis);
    }
    fputs(analysis.ends_game ? "Game over: " : "With best play: ", stdout);
    if (analysis.after == OUTLOOK_DRAW) {
        puts("a draw");
    } else {
        const TttMark winner = analysis.after == OUTLOOK_WIN ? move.mark : ttt_opponent(move.mark);
        printf("%c wins\n", ttt_letter(winner));
    }
}

static void print_win(TttMark winner, GridLine line)
{
    const Cell first = line.first;
    const Cell last = line.last;
    printf("Result: %c wins on ", ttt_letter(winner));
    if (first.row == last.row) {
        printf("row %d", first.row + 1);
    } else if (first.column == last.column) {
        printf("column %d", first.column + 1);
    } else {
        printf("the diagonal");
    }
    printf(", from %d,%d to %d,%d\n", first.row + 1, first.column + 1, last.row + 1,
           last.column + 1);
}

void commentary_print_result(const Replay *replay)
{
    if (replay->is_won) {
        print_win(replay->winner, replay->winning_line);
    } else if (replay->move_count == TTT_SIZE * TTT_SIZE) {
        puts("Result: a draw");
    } else {
        puts("Result: unfinished");
    }
}
