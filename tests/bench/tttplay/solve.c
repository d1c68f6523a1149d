/* Times the solving of the empty board, beside a search of the whole game tree. */

#include <stdio.h>
#include <time.h>

#include "board/ttt_solver.h"

enum { ROUNDS = 100 };

/* The peer: plain minimax, which prunes nothing. It gives 1, 0 or -1. */
static int search_everything(TttBoard board, TttMark mover)
{
    if (ttt_has_won(board, ttt_opponent(mover))) {
        return -1;
    }
    const TttSlots free_slots = ttt_free_slots(board);
    int best = free_slots == 0 ? 0 : -1;
    for (int slot = TTT_FIRST_SLOT; slot <= TTT_LAST_SLOT; slot++) {
        if (ttt_includes(free_slots, slot)) {
            const int score = -search_everything(ttt_play(board, mover, slot), ttt_opponent(mover));
            best = score > best ? score : best;
        }
    }
    return best;
}

static int count_best_slots(TttBoard board, TttMark mover)
{
    return ttt_count(ttt_best_slots(board, mover));
}

static void measure(const char *name, int (*solve)(TttBoard, TttMark))
{
    int result = 0;
    const clock_t start = clock();
    for (int i = 0; i < ROUNDS; i++) {
        result = solve((TttBoard){0}, TTT_X);
    }
    const double milliseconds = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC / ROUNDS;
    printf("%-28s %7.3f ms of CPU, result %d\n", name, milliseconds, result);
}

int main(void)
{
    measure("score of the empty board", ttt_score);
    measure("all its best slots", count_best_slots);
    measure("minimax without pruning", search_everything);
    return 0;
}
