#include "replay.h"

#include "analysis.h"
#include "support.h"

static TttMove move_at(TttMark mark, int slot)
{
    return (TttMove){mark, ttt_cell_of(slot)};
}

/* Plays the slots, written as digits, in turn from x. */
static Replay replay_of(const char *slots)
{
    Replay replay;
    replay_start(&replay);
    for (int i = 0; slots[i] != '\0'; i++) {
        replay_play(&replay, move_at(i % 2 == 0 ? TTT_X : TTT_O, slots[i] - '0'));
    }
    return replay;
}

static Verdict judge(const char *slots, TttMark mark, int slot)
{
    const Replay replay = replay_of(slots);
    Error fault;
    return replay_judge(&replay, move_at(mark, slot), &fault);
}

TEST(moves_are_judged_by_the_rules)
{
    assert_int_equal(judge("", TTT_X, 5), MOVE_REGULAR);
    assert_int_equal(judge("", TTT_O, 5), MOVE_REGULAR);
    assert_int_equal(judge("5", TTT_X, 1), MOVE_IRREGULAR);
    assert_int_equal(judge("5", TTT_O, 5), MOVE_IMPOSSIBLE);
    assert_int_equal(judge("14253", TTT_O, 6), MOVE_IRREGULAR);
}

TEST(the_first_line_wins)
{
    const Replay replay = replay_of("142536");
    assert_true(replay.is_won);
    assert_int_equal(replay.winner, TTT_X);
    assert_int_equal(replay.winning_line.first.row, 0);
}

TEST(only_the_centre_answers_a_corner)
{
    const Replay replay = replay_of("19");
    const Analysis analysis = analysis_of_move(&replay.board, move_at(TTT_O, 9));
    assert_int_equal(analysis.before, OUTLOOK_DRAW);
    assert_int_equal(analysis.after, OUTLOOK_LOSS);
    assert_int_equal(analysis.better, ttt_slot_bit(5));
}

TEST(a_slower_win_is_no_mistake)
{
    const Replay replay = replay_of("12534"); /* 9 would have won at once */
    const Analysis analysis = analysis_of_move(&replay.board, move_at(TTT_X, 4));
    assert_int_equal(analysis.after, OUTLOOK_WIN);
    assert_int_equal(analysis.better, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_judged_by_the_rules),
        cmocka_unit_test(the_first_line_wins),
        cmocka_unit_test(only_the_centre_answers_a_corner),
        cmocka_unit_test(a_slower_win_is_no_mistake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
