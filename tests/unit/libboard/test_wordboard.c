/* Words, the word board and its file. */

#include "support.h"

#include <string.h>

#include "board/accents.h"
#include "board/utf8.h"
#include "board/wordboard_built_in.h"
#include "board/wordboard_file.h"

#define PETS "5 x 6\nAa H CAT\nAa V COW\n"

static Error refusal(const char *text)
{
    WordBoard board;
    Error error;
    LineReader *reader = support_reader(text);
    if (wordboard_read(reader, &board, &error)) {
        fail_msg("accepted: %s", text);
    }
    reader_close(reader);
    assert_string_equal(error.file, "test");
    return error;
}

static void assert_refused(const char *text, size_t line, const char *cause)
{
    const Error error = refusal(text);
    assert_contains(error.message, cause);
    assert_int_equal(error.line, line);
}

static void assert_reads_as(const char *text, const char *clean)
{
    WordBoard board;
    support_board(&board, text);
    Buffer written = {0};
    wordboard_write(&written, &board);
    assert_string_equal(buffer_text(&written), clean);
    buffer_free(&written);
}

TEST(the_capital_is_the_row)
{
    static const char *const names[] = {"Bd", "dB", "bd", "BD"};
    Cell cell;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_true(word_parse_cell(names[i], &cell));
        assert_string_equal(word_cell_name(cell).text, "Bd");
    }
    assert_false(word_parse_cell("B", &cell));
    assert_false(word_parse_cell("B4", &cell));
    assert_false(word_parse_cell("Bdd", &cell));
}

TEST(spelling_folds_case_and_accents)
{
    static const char *const pairs[][2] = {
        {"Cat", "CAT"},
        {"ma\xC3\xA7\xC3\xA3", "MACA"},
        {"mac\xCC\xA7o", "MACO"},
        {"stra\xC3\x9F\x65", "STRASSE"},
        {"abcdefghijklmnopqrst", "ABCDEFGHIJKLMNOPQRST"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        Word word;
        Error error;
        assert_true(word_spell(&word, pairs[i][0], &error));
        assert_string_equal(word.text, pairs[i][1]);
        assert_int_equal(word.length, strlen(pairs[i][1]));
    }
}

TEST(spelling_refuses_what_has_no_tiles)
{
    static const char *const pairs[][2] = {
        {"", "too short"},
        {"a", "too short"},
        {"don't", "only the letters"},
        {"r2d2", "only the letters"},
        {"abcdefghijklmnopqrstu", "too long"},
        {"abcdefghijklmnopqrs\xC3\x9F", "too long"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        Word word;
        Error error;
        assert_false(word_spell(&word, pairs[i][0], &error));
        assert_contains(error.message, pairs[i][1]);
    }
}

/* Each letter that word_spell takes for one tile, in either case, comes back as it was written. */
TEST(accented_letters_keep_their_spelling)
{
    int kept = 0;
    for (uint32_t code = 0xC0; code < 0x220; code++) {
        Buffer text = {0};
        utf8_add(&text, code);
        Buffer typed = {0};
        buffer_printf(&typed, "%sa", text.bytes);
        Word word;
        if (word_try_spell(&word, typed.bytes) && accents_restore(&word, typed.bytes)) {
            const bool is_capital =
                strcmp(accents_letter_text(word.text[0], false).text, text.bytes) == 0;
            assert_string_equal(accents_letter_text(word.text[0], !is_capital).text, text.bytes);
            assert_int_equal(accents_plain(word.text[0]), utf8_base_letters(code)[0]);
            kept++;
        }
        buffer_free(&typed);
        buffer_free(&text);
    }
    assert_int_equal(kept, 2 * 92 - 2); /* but for the capital sharp s, and the i of a dotted I */
}

TEST(an_accent_after_its_letter_joins_it)
{
    static const char *const pairs[][2] = {
        {"an\u0303o", "AÑO"}, {"e\u0301te\u0300", "ÉTÈ"}, {"wa\u0328s", "WĄS"},
        {"s\u0326ir", "ȘIR"}, {"as\u0328", "AS"},         {"\u0301ab", "AB"},
        {"ab\u0323", "AB"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        Word word;
        assert_true(word_try_spell(&word, pairs[i][0]));
        assert_int_equal(accents_restore(&word, pairs[i][0]),
                         word.length > 2); /* the short ones lose theirs */
        assert_string_equal(accents_text(word.text).text, pairs[i][1]);
    }
}

static void assert_keeps_accents(const char *text, const char *plain, const char *spelled)
{
    assert_reads_as(text, plain);
    WordBoard board;
    support_board(&board, text);
    Buffer written = {0};
    accents_write_board(&written, &board);
    assert_string_equal(buffer_text(&written), spelled);
    buffer_free(&written);
}

TEST(a_file_has_accents_for_showing_and_plain_letters_for_the_rules)
{
    assert_keeps_accents("1 x 3\nAa H año\n", "1 x 3\nAa H ANO\n", "1 x 3\nAa H AÑO\n");
    assert_keeps_accents("1 x 3\nAa H FUẞ\n", "1 x 3\nAa H FUS\n", "1 x 3\nAa H FUẞ\n");
    assert_keeps_accents("1 x 5\nAa H Füße\n", "1 x 5\nAa H FUSSE\n", "1 x 5\nAa H FÜSSE\n");
    const char *crossed = "3 x 3\nAa H AVÓ\nAc V OVO\n";
    assert_keeps_accents(crossed, "3 x 3\nAa H AVO\nAc V OVO\n", crossed);
    WordBoard board;
    support_board(&board, crossed);
    assert_string_equal(accents_letter_text(accents_letter_at(&board, (Cell){0, 2}), false).text,
                        "Ó");
    assert_int_equal(accents_letter_at(&board, (Cell){2, 2}), 'O');
    assert_refused("1 x 2\nAb H AÑO\n", 2, "does not fit");
}

TEST(a_board_knows_its_words)
{
    WordBoard board;
    support_board(&board, PETS);
    assert_int_equal(board.letters.rows, 5);
    assert_int_equal(board.letters.columns, 6);
    assert_int_equal(grid_count_filled(&board.letters), 5);
    assert_string_equal(wordboard_word_at(&board, (Cell){0, 0}, WORD_HORIZONTAL)->text, "CAT");
    assert_string_equal(word_place(wordboard_word_at(&board, (Cell){2, 0}, WORD_VERTICAL)).text,
                        "Aa V");
    assert_null(wordboard_word_at(&board, (Cell){2, 0}, WORD_HORIZONTAL));
    assert_null(wordboard_word_at(&board, (Cell){0, 3}, WORD_HORIZONTAL));
}

TEST(a_refused_word_changes_nothing)
{
    WordBoard board;
    support_board(&board, PETS);
    const Grid before = board.letters;
    const Word over_cat = {{0, 2}, WORD_HORIZONTAL, 3, "TOY"};
    Error error;
    assert_true(wordboard_check_letters(&board, &over_cat, &error));
    assert_false(wordboard_place(&board, &over_cat, &error));
    assert_int_equal(board.word_count, 2);
    assert_memory_equal(&board.letters, &before, sizeof before);
}

TEST(dialects_read_alike)
{
    static const char *const dialects[] = {
        "5x6\nAa H CAT\nAa V COW",
        "\xEF\xBB\xBF 5 X 6 \r\n\r\naA h cat \r\naa\tv\tCow\r\n",
        "5 \xC3\x97 6\rAa H CAT\rAa\xC2\xA0V COW\r",
        PETS "######\n",
        PETS "END\n",
        PETS "\nAn easy board\nby Ana\n",
        PETS "\n  a b c d e f\nA C A T . . .\nB O\nC W\nD\nE\n",
        PETS "########\n   a   b\nA  C | A | T\n  ---+---+---\nH  V | H |\n",
    };
    for (size_t i = 0; i < COUNT_OF(dialects); i++) {
        assert_reads_as(dialects[i], PETS);
    }
}

TEST(words_may_stand_apart_repeat_and_come_in_any_order)
{
    assert_reads_as("3 x 3\nAa H CAT\nCa H CAT\n", "3 x 3\nAa H CAT\nCa H CAT\n");
    const char *square = "2 x 2\nAa H ON\nBa H NO\nAa V ON\nAb V NO\n";
    assert_reads_as(square, square);
}

TEST(a_draft_loads_but_cannot_be_played)
{
    WordBoard board;
    Error error;
    support_board(&board, "1 x 20\n\n  a b c\nA\n");
    assert_false(wordboard_check_playable(&board, &error));
    assert_contains(error.message, "no words");
    support_board(&board, PETS);
    assert_true(wordboard_check_playable(&board, &error));
}

TEST(a_bad_size_is_refused)
{
    assert_refused("", 0, "the file is empty");
    assert_refused("Aa H CAT\n", 1, "expected a size");
    assert_refused("5\n", 1, "expected a size");
    assert_refused("5 x 5 x 5\n", 1, "expected a size");
    assert_refused("\n0 x 5\n", 2, "from 1 to 20");
    assert_refused("5 x 21\n", 1, "from 1 to 20");
    assert_refused("4294967301 x 5\n", 1, "from 1 to 20");
}

TEST(a_bad_word_is_refused_at_its_line)
{
    assert_refused(PETS "Ee H DOG\n", 4, "DOG does not fit at Ee H");
    assert_refused(PETS "Za H DOG\n", 4, "does not fit");
    assert_refused(PETS "Ac V DOG\n", 4, "clashes at Ac");
    assert_refused(PETS "Aa H CATS\n", 4, "overlaps CAT");
    assert_refused(PETS "Ea H A-Z\n", 4, "only the letters");
    assert_refused(PETS "Ad H DOG\nEa H HEN\n", 4, "the run CATDOG at Aa H");
    assert_refused(PETS "Ea H HEN\nBb V OX\n", 5, "the run AOX at Ab V");
}

TEST(a_near_miss_never_ends_the_list)
{
    assert_refused(PETS "Ea X HEN\n", 4, "no direction");
    assert_refused(PETS "Ea HEN\n", 4, "no direction");
    assert_refused(PETS "Ea H\n", 4, "has no word");
    assert_refused(PETS "Ea H HEN HOUSE\n", 4, "more than one word");
    assert_refused(PETS "E1 H HEN\n", 4, "position");
    assert_refused(PETS "EaH HEN\n", 4, "position");
    assert_refused(PETS "Ea,H,HEN\n", 4, "position");
    assert_refused(PETS "E1 across HEN\n", 4, "position");
    assert_refused(PETS "E1 HEN\n", 4, "position");
    assert_refused(PETS "Ea: HEN\n", 4, "position");
    assert_refused(PETS "Ea - H - HEN\n", 4, "no direction");
    assert_refused(PETS "EaHHEN\n", 4, "position");
    assert_refused(PETS "HEN Ea H\n", 4, "position");
    assert_refused(PETS "H Ea HEN\n", 4, "position");
    assert_refused(PETS "3. Ea H HEN (bird)\n", 4, "position");
    assert_refused(PETS "???\n\nEa H HEN\n", 4, "line 6 below it");
}

TEST(a_missing_file_is_named)
{
    WordBoard board;
    Error error;
    assert_false(wordboard_load("no-such-board.txt", &board, &error));
    assert_string_equal(error.file, "no-such-board.txt");
}

TEST(every_built_in_board_loads_by_its_name)
{
    WordBoard board;
    Error error;
    for (int i = 0; i < BUILT_IN_BOARD_COUNT; i++) {
        assert_ptr_equal(wordboard_find_built_in(BUILT_IN_BOARDS[i].name), &BUILT_IN_BOARDS[i]);
        assert_true(wordboard_load_named(BUILT_IN_BOARDS[i].name, &board, &error));
        assert_true(board.word_count > 0);
    }
    assert_non_null(wordboard_find_built_in("PETS"));
    assert_false(wordboard_load_named("no-such-board", &board, &error));
    assert_contains(error.message, "no built-in board");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_capital_is_the_row),
        cmocka_unit_test(spelling_folds_case_and_accents),
        cmocka_unit_test(spelling_refuses_what_has_no_tiles),
        cmocka_unit_test(accented_letters_keep_their_spelling),
        cmocka_unit_test(an_accent_after_its_letter_joins_it),
        cmocka_unit_test(a_file_has_accents_for_showing_and_plain_letters_for_the_rules),
        cmocka_unit_test(a_board_knows_its_words),
        cmocka_unit_test(a_refused_word_changes_nothing),
        cmocka_unit_test(dialects_read_alike),
        cmocka_unit_test(words_may_stand_apart_repeat_and_come_in_any_order),
        cmocka_unit_test(a_draft_loads_but_cannot_be_played),
        cmocka_unit_test(a_bad_size_is_refused),
        cmocka_unit_test(a_bad_word_is_refused_at_its_line),
        cmocka_unit_test(a_near_miss_never_ends_the_list),
        cmocka_unit_test(a_missing_file_is_named),
        cmocka_unit_test(every_built_in_board_loads_by_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
