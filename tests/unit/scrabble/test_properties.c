/* Thousands of seeded games, on the built-in boards and on random ones. */

#include "fixtures.h"

#include <string.h>

#include "board/utf8.h"
#include "board/wordboard_built_in.h"
#include "board/wordboard_file.h"
#include "bots/bot.h"
#include "files/savegame.h"
#include "view/page.h"
#include "view/wrap.h"

static const char *const TABLES[] = {"Ana,Bot", "Bot:easy,Ana,Bot:first", "Ana,Bot,Rui,Bot:easy"};

/* Words of few different letters cross often, and lie side by side. */
static void write_random_board(Buffer *text, Random *random)
{
    static WordBoard board;
    const int rows = 1 + random_below(random, 9);
    const int columns = 2 + random_below(random, 9);
    wordboard_init(&board, rows, columns);
    const int density = 3 + random_below(random, 7);
    for (int i = 0; i < rows * columns; i++) {
        if (i < 2 || random_below(random, 10) < density) {
            grid_set(&board.letters, (Cell){i / columns, i % columns},
                     (char)('A' + random_below(random, 12)));
        }
    }
    Word run;
    while (wordboard_find_stray_run(&board, &run)) {
        Error error;
        assert_true(wordboard_place(&board, &run, &error));
    }
    wordboard_write(text, &board);
}

static Game *seeded_game(uint64_t seed)
{
    Random random = random_from_seed(seed);
    Buffer text = {0};
    if (seed % 10 == 0) {
        buffer_add(&text, BUILT_IN_BOARDS[seed / 10 % BUILT_IN_BOARD_COUNT].text);
    } else {
        write_random_board(&text, &random);
    }
    Game *game = new_game(buffer_text(&text), TABLES[random_below(&random, 3)], seed);
    buffer_free(&text);
    return game;
}

/* The people play like the easy bot, and the same way whenever they meet the same moment. */
static void step(Game *game)
{
    Random random = random_from_seed(game->event_count);
    const bool is_person = game_mover(game)->mind == MIND_PERSON;
    play(game, is_person ? bot_choose(&game->position, MIND_EASY, &random) : bot_move(game));
}

static void play_until(Game *game, size_t event_count)
{
    while (game->event_count < event_count && !position_is_over(&game->position)) {
        step(game);
    }
}

static void assert_tiles_conserved(const Position *position)
{
    int missing[LETTER_COUNT] = {0};
    for (int spot = 0; spot < position->layout->spot_count; spot++) {
        missing[position->layout->spots[spot].letter - 'A'] += position->owners[spot] == NOBODY;
    }
    for (int i = 0; i < position->pool.count; i++) {
        missing[position->pool.tiles[i] - 'A']--;
    }
    for (int seat = 0; seat < position->seat_count; seat++) {
        for (int letter = 0; letter < LETTER_COUNT; letter++) {
            missing[letter] -= position->seats[seat].hand.counts[letter];
        }
    }
    static const int NONE[LETTER_COUNT];
    assert_memory_equal(missing, NONE, sizeof NONE);
}

/* Works out the open cells from the rule itself, to check the list that the position keeps. */
static void assert_open_cells(const Position *position)
{
    const Layout *layout = position->layout;
    bool is_open[MAX_SPOTS] = {false};
    int count = 0;
    for (int word = 0; word < layout->board.word_count; word++) {
        for (int i = 0; i < layout->board.words[word].length; i++) {
            const int spot = layout_spot_at(layout, word_cell(&layout->board.words[word], i));
            if (position->owners[spot] == NOBODY) {
                assert_true(position_is_open(position, spot));
                count += !is_open[spot];
                is_open[spot] = true;
                break;
            }
        }
    }
    assert_int_equal(position->open_count, count);
}

TEST(every_game_ends_fully_covered_with_a_point_for_each_word)
{
    for (uint64_t seed = 0; seed < 3000; seed++) {
        Game *game = seeded_game(seed);
        const Position *position = &game->position;
        while (!position_is_over(position)) {
            step(game);
            assert_tiles_conserved(position);
            assert_open_cells(position);
            assert_true(game->event_count < 5000);
        }
        int points = 0;
        for (int seat = 0; seat < position->seat_count; seat++) {
            points += position->seats[seat].score;
            assert_int_equal(position->seats[seat].hand.size, 0);
        }
        assert_int_equal(points, game->layout.board.word_count);
        assert_int_equal(position->pool.count, 0);
        game_destroy(game);
    }
}

static void assert_same_ending(Game *a, Game *b)
{
    Buffer texts[2] = {{0}};
    play_until(a, SIZE_MAX);
    play_until(b, SIZE_MAX);
    savegame_write(&texts[0], a);
    savegame_write(&texts[1], b);
    assert_string_equal(buffer_text(&texts[0]), buffer_text(&texts[1]));
    assert_memory_equal(a->position.owners, b->position.owners, sizeof a->position.owners);
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    game_destroy(a);
    game_destroy(b);
}

TEST(undo_changes_nothing_of_what_follows)
{
    for (uint64_t seed = 0; seed < 1000; seed++) {
        Game *game = seeded_game(seed);
        assert_false(game_undo(game));
        play_until(game, seed % 53);
        for (uint64_t i = 0; i <= seed % 3 && game_undo(game); i++) {
            assert_int_equal(game_mover(game)->mind, MIND_PERSON);
            assert_false(position_pass_is_automatic(&game->position));
        }
        assert_same_ending(game, seeded_game(seed));
    }
}

TEST(a_resumed_game_goes_on_as_it_would_have)
{
    for (uint64_t seed = 0; seed < 1000; seed++) {
        Game *game = seeded_game(seed);
        play_until(game, seed % 53);
        Buffer text = {0};
        savegame_write(&text, game);
        LineReader *reader = support_reader(buffer_text(&text));
        Error error;
        Game *resumed = savegame_read(reader, &error);
        assert_non_null(resumed);
        assert_same_ending(game, resumed);
        reader_close(reader);
        buffer_free(&text);
    }
}

static void assert_fits(const Game *game, const char *reply, TerminalSize size)
{
    Buffer page = {0};
    page_draw(&page, game, (Look){.assist = true}, reply, size);
    assert_true(wrap_count_lines(buffer_text(&page)) < size.rows);
    size_t card_edge = 0;
    for (char *line = strtok(page.bytes, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        assert_true(utf8_width(line) <= (size_t)size.columns);
        if (strchr("|+", line[strlen(line) - 1]) != NULL && strchr(line, '(') == NULL) {
            card_edge = card_edge != 0 ? card_edge : utf8_width(line);
            assert_int_equal(utf8_width(line), card_edge);
        }
    }
    buffer_free(&page);
}

TEST(every_board_fits_the_terminal_with_its_card_aligned)
{
    for (int i = 0; i < BUILT_IN_BOARD_COUNT; i++) {
        Game *game = new_game(BUILT_IN_BOARDS[i].text,
                              "Jose\xcc\x81,花子ちゃんとお母さんとお父さんとお兄さん,Zoë,Bot", 1);
        while (!position_is_over(&game->position)) {
            assert_fits(game, "", (TerminalSize){24, 80});
            assert_fits(game, "one\ntwo\nthree\n", (TerminalSize){24, 80});
            assert_fits(game, "", (TerminalSize){50, 64});
            play_until(game, game->event_count + 7);
        }
        game_destroy(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_ends_fully_covered_with_a_point_for_each_word),
        cmocka_unit_test(undo_changes_nothing_of_what_follows),
        cmocka_unit_test(a_resumed_game_goes_on_as_it_would_have),
        cmocka_unit_test(every_board_fits_the_terminal_with_its_card_aligned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
