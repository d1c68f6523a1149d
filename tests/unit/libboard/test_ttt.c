/* The grid, the masks and the solver, against each other and against the published counts. */

#include "board/ttt_solver.h"
#include "support.h"

enum { BOARD_COUNT = 19683, MASK_PAIRS = 1 << 18 };

typedef struct {
    int wins[2];
    int draws;
    int positions;
    int final_boards;
    bool seen[MASK_PAIRS];
} Census;

TEST(the_grid_and_the_masks_agree_on_every_board)
{
    for (int number = 0; number < BOARD_COUNT; number++) {
        Grid grid;
        grid_init(&grid, TTT_SIZE, TTT_SIZE);
        TttBoard board = {0};
        for (int slot = TTT_FIRST_SLOT, digits = number; slot <= TTT_LAST_SLOT;
             slot++, digits /= 3) {
            if (digits % 3 != 0) {
                const TttMark mark = digits % 3 == 1 ? TTT_X : TTT_O;
                board = ttt_play(board, mark, slot);
                grid_set(&grid, ttt_cell_of(slot), ttt_letter(mark));
            }
        }
        assert_int_equal(grid_find_win(&grid, 'x', TTT_SIZE, NULL), ttt_has_won(board, TTT_X));
        assert_int_equal(grid_find_win(&grid, 'o', TTT_SIZE, NULL), ttt_has_won(board, TTT_O));
        assert_int_equal(grid_count_filled(&grid), 9 - ttt_count(ttt_free_slots(board)));
    }
}

TEST(a_longer_line_is_found_on_a_larger_grid)
{
    Grid grid;
    grid_init(&grid, GRID_MAX_SIZE, GRID_MAX_SIZE);
    for (int i = 0; i < 5; i++) {
        grid_set(&grid, (Cell){15 + i, 4 - i}, 'o');
        grid_set(&grid, (Cell){(18 + i) / 20, (18 + i) % 20}, 'x'); /* wraps round the edge */
    }
    GridLine line;
    assert_true(grid_find_win(&grid, 'o', 5, &line));
    assert_memory_equal(&line, (&(GridLine){{15, 4}, {19, 0}}), sizeof line);
    assert_false(grid_find_win(&grid, 'o', 6, NULL));
    assert_false(grid_find_win(&grid, 'x', 4, NULL));
}

/* Plays out every game, and returns the mover's score by plain minimax to check the solver with. */
static int explore(Census *census, TttBoard board, TttMark mover)
{
    const bool is_new = !census->seen[board.x << 9 | board.o];
    census->seen[board.x << 9 | board.o] = true;
    census->positions += is_new;
    if (ttt_is_over(board)) {
        const bool is_lost = ttt_has_won(board, ttt_opponent(mover));
        census->final_boards += is_new;
        ++*(is_lost ? &census->wins[ttt_opponent(mover)] : &census->draws);
        return is_lost ? -1 - ttt_count(ttt_free_slots(board)) : 0;
    }
    int best = -100;
    TttSlots best_slots = 0;
    for (int slot = TTT_FIRST_SLOT; slot <= TTT_LAST_SLOT; slot++) {
        if (ttt_includes(ttt_free_slots(board), slot)) {
            const int score = -explore(census, ttt_play(board, mover, slot), ttt_opponent(mover));
            best_slots = score > best ? 0 : best_slots;
            best = score > best ? score : best;
            best_slots |= score == best ? ttt_slot_bit(slot) : 0;
        }
    }
    if (is_new) {
        assert_int_equal(ttt_score(board, mover), best);
        assert_int_equal(ttt_best_slots(board, mover), best_slots);
    }
    return best;
}

TEST(enumeration_gives_the_published_counts_and_the_solvers_scores)
{
    static Census census;
    assert_int_equal(explore(&census, (TttBoard){0}, TTT_X), 0);
    assert_int_equal(census.wins[TTT_X], 131184);
    assert_int_equal(census.wins[TTT_O], 77904);
    assert_int_equal(census.draws, 46080);
    assert_int_equal(census.wins[TTT_X] + census.wins[TTT_O] + census.draws, 255168);
    assert_int_equal(census.positions, 5478);
    assert_int_equal(census.final_boards, 958);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_grid_and_the_masks_agree_on_every_board),
        cmocka_unit_test(a_longer_line_is_found_on_a_larger_grid),
        cmocka_unit_test(enumeration_gives_the_published_counts_and_the_solvers_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
