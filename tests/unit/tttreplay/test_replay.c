/* The board, the referee and the coach. */

#include "support.h"

#include "assignment/board.h"
#include "coach.h"
#include "referee.h"

static TttMove move_at(TttMark mark, int slot)
{
    return (TttMove){mark, ttt_cell_of(slot)};
}

/* Follows the slots, written as digits, in turn from x. */
static Referee after(const char *slots)
{
    Referee referee = {0};
    Error error;
    for (int i = 0; slots[i] != '\0'; i++) {
        referee_follow(&referee, move_at(i % 2 == 0 ? TTT_X : TTT_O, slots[i] - '0'), &error);
    }
    return referee;
}

static bool is_regular(const char *slots, TttMark mark, int slot)
{
    Referee referee = after(slots);
    Error error;
    return referee_follow(&referee, move_at(mark, slot), &error);
}

TEST(a_taken_square_changes_nothing)
{
    Board board = board_empty();
    Error error;
    assert_true(board_play(&board, move_at(TTT_X, 6), &error));
    assert_false(board_play(&board, move_at(TTT_O, 6), &error));
    assert_true(board.squares[1][2] == 'x' && board.move_count == 1);
    assert_contains(error.message, "row 2, column 3 is already taken by x");
}

TEST(moves_are_judged_by_the_rules)
{
    assert_true(is_regular("", TTT_X, 5));
    assert_true(is_regular("", TTT_O, 5));
    assert_true(is_regular("5", TTT_O, 1));
    assert_false(is_regular("5", TTT_X, 1));
    assert_false(is_regular("14253", TTT_O, 6));
}

TEST(the_first_line_wins)
{
    const TttBoard board = after("142536").board;
    assert_true(ttt_has_won(board, TTT_X) && !ttt_has_won(board, TTT_O));
}

TEST(only_the_centre_answers_a_corner)
{
    assert_int_equal(coach_better_slots(after("1").board, move_at(TTT_O, 9)), ttt_slot_bit(5));
}

TEST(a_slower_win_is_no_mistake)
{
    /* 9 would have won at once. */
    assert_int_equal(coach_better_slots(after("1253").board, move_at(TTT_X, 4)), 0);
}

TEST(a_line_parses_as_one_move_or_not_at_all)
{
    TttMove move;
    Error error;
    assert_true(ttt_notation_parse((char[]){"o,3,1"}, &move, &error));
    assert_true(move.mark == TTT_O && move.cell.row == 2 && move.cell.column == 0);
    char wrong[][12] = {"", "x,1", "x,1,1,1", "z,1,1", "x,0,1", "x,1,4"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(ttt_notation_parse(wrong[i], &move, &error));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_taken_square_changes_nothing),
        cmocka_unit_test(moves_are_judged_by_the_rules),
        cmocka_unit_test(the_first_line_wins),
        cmocka_unit_test(only_the_centre_answers_a_corner),
        cmocka_unit_test(a_slower_win_is_no_mistake),
        cmocka_unit_test(a_line_parses_as_one_move_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
