/* The five forms, by keys and clicks, judged by what they show. */

#include "driver.h"

#include "board/text.h"

static void write_scores(const char *header, int rows)
{
    FILE *file = fopen(scores_path, "w");
    assert_non_null(file);
    fprintf(file, "%s\n", header);
    for (int i = 0; i < rows; i++) {
        fprintf(file, "Zoë 李 %d,medium,%d,0,0\n", i, 100 - i);
    }
    assert_int_equal(fclose(file), 0);
}

TEST(a_win_is_scored_and_a_new_game_offered)
{
    type("51");
    expect("You took square 1, and the");
    type("9");
    expect("Congratulations, you win!");
    expect("Play a new game?");
    expect("Ana                       1");
    type("2y");
    assert_int_equal(ttt_count(ttt_free_slots(marks())), 9);
    assert_int_equal(app.match.score.wins, 1);
}

TEST(the_winning_line_alone_is_highlighted)
{
    type("519");
    TttSlots lit = 0;
    for (int i = 0; i < canvas.height * canvas.width; i++) {
        if (canvas.spots[i].paper == PAPER_WIN) {
            lit |= ttt_slot_bit(canvas.spots[i].action.value);
        }
    }
    assert_int_equal(lit, ttt_slot_bit(1) | ttt_slot_bit(5) | ttt_slot_bit(9));
}

TEST(a_taken_square_is_an_error_and_costs_no_turn)
{
    type("56");
    expect("That square is taken!");
    assert_int_equal(ttt_count(ttt_free_slots(marks())), 7);
    press(EVENT_UP);
    assert_false(shows("taken"));
}

TEST(a_loss_and_a_tie_have_their_messages)
{
    click("perfect");
    type("123456789");
    expect("Sorry, you lose.");
    expect("O Computer                  1");
    expect("= Ties                      0");
    click("Yes");
    while (!app.new_game.is_open) {
        const int slot = strategy_choose(LEVEL_PERFECT, app.match.game, &app.match.random);
        type((char[]){(char)('0' + slot), '\0'});
    }
    expect("It's a tie!");
    const Tally tally = book.unsaved[LEVEL_PERFECT];
    assert_true(tally.wins == 0 && tally.losses == 1 && tally.ties == 1);
}

TEST(a_declined_offer_leaves_the_finished_game_alone)
{
    type("519");
    press(EVENT_TAB);
    press(EVENT_ENTER);
    assert_false(shows("Play a new game?"));
    type("h");
    click("   2   ");
    expect("Play a new game?");
    assert_int_equal(app.match.score.wins, 1);
    click("No ]");
    click("[ New Game ]");
    expect("Your move");
}

TEST(arrows_stop_at_the_edge_and_enter_plays)
{
    const EventKind keys[] = {EVENT_UP, EVENT_UP, EVENT_LEFT, EVENT_LEFT, EVENT_DOWN, EVENT_ENTER};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        press(keys[i]);
    }
    assert_int_equal(marks().x, ttt_slot_bit(4));
}

TEST(a_game_counts_for_the_easiest_level_that_moved)
{
    type("51ll9");
    expect("[perfect]");
    assert_int_equal(book.unsaved[LEVEL_RANDOM].wins, 1);
    assert_true(tally_is_empty(book.unsaved[LEVEL_PERFECT]));
}

TEST(a_harder_level_later_in_a_game_does_not_raise_it)
{
    type("5ll12346789");
    assert_false(tally_is_empty(book.unsaved[LEVEL_RANDOM]));
    assert_true(tally_is_empty(book.unsaved[LEVEL_PERFECT]));
}

TEST(each_game_starts_with_the_cursor_in_the_centre)
{
    type("1");
    control('N');
    expect("┃┌           ┐┃");
    type(" ");
    assert_int_equal(marks().x, ttt_slot_bit(5));
}

TEST(plain_letters_stand_in_for_other_keys)
{
    type("519n");
    assert_false(shows("Play a new game?"));
    type("m");
    expect("► New Game");
    type("m?");
    expect("► How do I play?");
    press(EVENT_PAGE_DOWN);
    expect("► Can I beat the perfect level?");
    press(EVENT_PAGE_UP);
    expect("► How do I play?");
}

TEST(a_long_path_shows_its_end)
{
    book.path =
        "the/first/folder/of/a/path/that/is/much/wider/than/the/foot/of/the/form/scores.csv";
    control('S');
    expect("│ ..lder/of/a/path/");
    expect("form/scores.csv │");
}

TEST(a_hint_marks_its_squares_until_the_next_move)
{
    type("51");
    click("[ Hint ]");
    expect("Play 9. It wins");
    expect("★  9  ★");
    control('N');
    assert_false(shows("★"));
}

TEST(menus_open_by_keyboard_and_by_mouse)
{
    press(EVENT_F10);
    expect("► New Game           Ctrl+N");
    expect("High Scores        Ctrl+S");
    expect("Exit               Ctrl+X");
    press(EVENT_RIGHT);
    press(EVENT_DOWN);
    expect("Interactive Help   Ctrl+H");
    expect("► About Tic Tac Toe  Ctrl+A");
    press(EVENT_ENTER);
    assert_int_equal(app.form, FORM_ABOUT);
    press(EVENT_ESCAPE);
    send((Event){.kind = EVENT_ALT, .character = 'H'});
    click("   5   ");
    assert_true(!app.is_menu_open && marks().x == 0);
    click("File");
    click("Exit   ");
    assert_true(app.has_exited);
}

TEST(escape_returns_from_each_form_to_the_same_game)
{
    type("5");
    for (const char *letter = "SHA"; *letter != '\0'; letter++) {
        control(*letter);
        assert_int_not_equal(app.form, FORM_BOARD);
        type("1");
        press(EVENT_ESCAPE);
        assert_true(app.form == FORM_BOARD && marks().x == ttt_slot_bit(5));
    }
}

TEST(about_has_every_fact)
{
    control('A');
    const char *facts[] = {"Program",   "Version", "Author",   "maintainers",
                           "Publisher", "MIT",     "Copyright"};
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        expect(facts[i]);
    }
    click("Close");
    assert_int_equal(app.form, FORM_BOARD);
}

TEST(help_scrolls_and_shows_every_answer_whole)
{
    press(EVENT_BACKSPACE);
    assert_true(topics_count() > APP_TOPICS_IN_SIGHT);
    for (int i = 0; i < topics_count(); i++) {
        Topic topic = topics_at(i);
        expect(topic.question);
        char *cursor = topic.answer;
        const char *last = "";
        for (const char *word = NULL; (word = text_next_word(&cursor)) != NULL; last = word) {
            expect(word);
        }
        assert_true(*last != '\0' && last[strlen(last) - 1] == '.');
        click("▼");
    }
    assert_false(shows("How do I play?"));
    press(EVENT_HOME);
    click("What is a fork?");
    expect("two lines of two");
}

TEST(high_scores_open_at_the_players_row)
{
    write_scores("name,level,wins,losses,ties", 30);
    type("519");
    control('S');
    expect("►   31   Ana                     random          1         0         0");
    press(EVENT_HOME);
    expect("Zoë 李  0");
}

TEST(clear_asks_first)
{
    write_scores("name,level,wins,losses,ties", 1);
    control('S');
    type("c");
    expect("Clear the high scores of every player?");
    press(EVENT_ENTER);
    control('S');
    expect("Zoë");
    click("[ Clear ]");
    click("Yes");
    control('S');
    expect("No high scores yet");
}

TEST(an_unreadable_file_is_reported_and_cannot_be_cleared)
{
    write_scores("my homework", 0);
    start();
    expect("Cannot read the high scores");
    control('S');
    type("cy");
    expect("line 1: expected the header");
}

TEST(a_window_that_is_too_small_says_so_and_plays_nothing)
{
    resize(22, 80);
    expect("Window too small");
    type("5");
    resize(1, 1);
    resize(23, 76);
    expect("Your move");
    assert_int_equal(marks().x, 0);
    resize(24, 75);
    control('X');
    assert_true(app.has_exited);
}

TEST(a_shade_is_xterms_red_green_and_blue)
{
    assert_int_equal(palette_rgb(palette_style(INK_PLAIN, PAPER_BAR).paper), 0x87AFD7);
    assert_int_equal(palette_rgb(palette_style(INK_PLAIN, PAPER_DESK).paper), 0x1C1C1C);
}

TEST(any_input_keeps_the_game_legal_and_the_canvas_ascii)
{
    write_scores("name,level,wins,losses,ties", 30);
    canvas.has_unicode = false;
    Random random = random_from_seed(1);
    const char *keys = "123456789123456789HLYNMCSA ";
    for (int i = 0; i < 2000; i++) {
        Event event = {.kind = (EventKind)random_below(&random, 2 * EVENT_F10)};
        if (event.kind > EVENT_F10) {
            event.kind = i % 2 == 0 ? EVENT_CLICK : EVENT_CHARACTER;
        }
        event.character = (unsigned char)keys[random_below(&random, (int)strlen(keys))];
        event.place.row = random_below(&random, 25);
        event.place.column = random_below(&random, 81);
        send(event);
        const TttBoard board = marks();
        assert_true(ttt_is_over(board) || ttt_count(board.x) == ttt_count(board.o));
        assert_int_equal(shown.length, 24 * 81);
    }
    assert_false(tally_is_empty(app.match.score));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVEN(a_win_is_scored_and_a_new_game_offered),
        DRIVEN(the_winning_line_alone_is_highlighted),
        DRIVEN(a_taken_square_is_an_error_and_costs_no_turn),
        DRIVEN(a_loss_and_a_tie_have_their_messages),
        DRIVEN(a_declined_offer_leaves_the_finished_game_alone),
        DRIVEN(arrows_stop_at_the_edge_and_enter_plays),
        DRIVEN(a_game_counts_for_the_easiest_level_that_moved),
        DRIVEN(a_harder_level_later_in_a_game_does_not_raise_it),
        DRIVEN(each_game_starts_with_the_cursor_in_the_centre),
        DRIVEN(plain_letters_stand_in_for_other_keys),
        DRIVEN(a_long_path_shows_its_end),
        DRIVEN(a_hint_marks_its_squares_until_the_next_move),
        DRIVEN(menus_open_by_keyboard_and_by_mouse),
        DRIVEN(escape_returns_from_each_form_to_the_same_game),
        DRIVEN(about_has_every_fact),
        DRIVEN(help_scrolls_and_shows_every_answer_whole),
        DRIVEN(high_scores_open_at_the_players_row),
        DRIVEN(clear_asks_first),
        DRIVEN(an_unreadable_file_is_reported_and_cannot_be_cleared),
        DRIVEN(a_window_that_is_too_small_says_so_and_plays_nothing),
        cmocka_unit_test(a_shade_is_xterms_red_green_and_blue),
        DRIVEN(any_input_keeps_the_game_legal_and_the_canvas_ascii),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
