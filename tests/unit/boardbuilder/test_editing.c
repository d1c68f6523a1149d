/* Adding and removing, and the printed sheet. */

#include "boards.h"

#include <stdio.h>
#include <stdlib.h>

#include "generator/generate.h"
#include "sheet.h"

#define POLICE "8 x 10\nBb H POLICE\n"

static bool add(WordBoard *board, const char *line, Error *error)
{
    char copy[64];
    snprintf(copy, sizeof copy, "%s", line);
    Word word;
    assert_true(word_parse(copy, &word, error));
    return board_add_word(board, &word, error);
}

TEST(each_refusal_has_its_reason)
{
    static const char *const pairs[][2] = {
        {"Da H POLICE", "already on the board, at Bb H"},
        {"Di H CAT", "does not fit"},
        {"Ab V CAT", "clashes at Bb"},
        {"Bh H MAN", "extend the word POLICE into POLICEMAN"},
        {"Ah V US", "extend the word POLICE into POLICES"},
        {"Bb H POLICEMAN", "cover the word POLICE"},
        {"Be H ICE", "cover the word POLICE"},
        {"Cb H AT", "make a new word, PA at Bb V"},
        {"Cb V AT", "make a new word, PAT at Bb V"},
    };
    WordBoard before;
    support_board(&before, POLICE);
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        WordBoard board = before;
        Error error;
        assert_false(add(&board, pairs[i][0], &error));
        assert_contains(error.message, pairs[i][1]);
        assert_same_board(&board, &before);
    }
}

TEST(words_may_cross_meet_at_corners_or_stand_apart)
{
    WordBoard board;
    support_board(&board, POLICE);
    Error error;
    assert_true(add(&board, "Ac V DOG", &error));
    assert_true(add(&board, "Ch H HEN", &error));
    assert_true(add(&board, "Hh H CAT", &error));
    assert_int_equal(count_crossings(&board), 1);
}

TEST(the_best_place_has_the_most_crossings_and_then_is_central)
{
    WordBoard board;
    Word word = {.length = 3, .text = "TAG"};
    Error error;
    support_board(&board, "7 x 7\nAa H CAT\nCa H DOG\n");
    assert_true(generate_add_anywhere(&board, &word, &error));
    assert_string_equal(word_place(&word).text, "Ac V");
    assert_false(generate_add_anywhere(&board, &word, &error));
    assert_contains(error.message, "already");
    support_board(&board, "7 x 7\n");
    assert_true(generate_add_anywhere(&board, &word, &error));
    assert_string_equal(word_place(&word).text, "Dc H");
    support_board(&board, "2 x 2\n");
    assert_false(generate_add_anywhere(&board, &word, &error));
    assert_contains(error.message, "does not fit anywhere");
}

TEST(removal_keeps_shared_letters_and_makes_no_word)
{
    WordBoard board;
    WordBoard expected;
    Error error;
    support_board(&board, "5 x 5\nCa H CAT\nAa V ARC\nCb V ANT\n");
    assert_false(board_remove_word(&board, &board.words[0], &error));
    assert_contains(error.message, "stray run CA at Ca H");
    assert_true(board_remove_word(&board, &board.words[1], &error));
    assert_true(board_remove_word(&board, &board.words[0], &error));
    support_board(&expected, "5 x 5\nCb V ANT\n");
    assert_same_board(&board, &expected);
}

static bool edit_at_random(WordBoard *board, const Dictionary *dictionary, Random *random)
{
    Word word;
    Error error;
    const char *text = random_word(dictionary, random);
    assert_true(word_spell(&word, text, &error));
    const int choice = random_below(random, 40);
    if (choice == 0) {
        return generate_fill(board, dictionary, (Goal){.effort = 1}, random, &error);
    }
    if (choice < 8) {
        return generate_add_anywhere(board, &word, &error);
    }
    if (choice < 20 && board->word_count > 0) {
        return board_remove_word(board, &board->words[random_below(random, board->word_count)],
                                 &error);
    }
    word.start.row = random_below(random, board->letters.rows);
    word.start.column = random_below(random, board->letters.columns);
    word.direction = (Direction)random_below(random, 2);
    return board_add_word(board, &word, &error);
}

TEST(any_edits_leave_a_valid_board_that_exports)
{
    Dictionary dictionary = make_dictionary(NULL);
    for (uint64_t seed = 0; seed < 40; seed++) {
        Random random = random_from_seed(seed);
        WordBoard board;
        wordboard_init(&board, 1 + (int)seed % GRID_MAX_SIZE,
                       1 + random_below(&random, GRID_MAX_SIZE));
        for (int step = 0; step < 80; step++) {
            const WordBoard before = board;
            if (edit_at_random(&board, &dictionary, &random)) {
                assert_good_board(&board, &dictionary);
            } else {
                assert_same_board(&board, &before);
            }
        }
    }
    dictionary_free(&dictionary);
}

static long attribute(const char *element, const char *name)
{
    const char *found = strstr(element, name);
    return found != NULL ? strtol(found + strlen(name), NULL, 10) : -1;
}

static void assert_sheet_fits(const WordBoard *board)
{
    Buffer sheet = {0};
    sheet_add_svg(&sheet, board);
    const char *svg = buffer_text(&sheet);
    assert_contains(svg, "width=\"190mm\" height=\"254mm\" viewBox=\"0 0 1900 2540\"");
    int squares = 0;
    const char *square = strstr(svg, "<rect x=");
    const long side = attribute(square, "width=\"");
    for (; square != NULL; square = strstr(square + 1, "<rect x="), squares++) {
        assert_int_equal(attribute(square, "width=\""), side);
        assert_in_range(attribute(square, " x=\""), 60, 1840 - side);
        assert_in_range(attribute(square, " y=\""), 60, 2480 - side);
    }
    const Grid *letters = &board->letters;
    assert_int_equal(squares, letters->rows * letters->columns + grid_count_filled(letters));
    buffer_free(&sheet);
}

TEST(the_sheet_has_every_cell_and_tile_at_one_scale_inside_the_margins)
{
    static const Cell sizes[] = {{1, 2}, {1, 20}, {20, 1}, {6, 6}, {20, 20}};
    Dictionary dictionary = make_dictionary(NULL);
    Random random = random_from_seed(1);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        WordBoard board;
        wordboard_init(&board, sizes[i].row, sizes[i].column);
        Error error;
        assert_true(generate_fill(&board, &dictionary, (Goal){.effort = 1}, &random, &error));
        assert_sheet_fits(&board);
    }
    dictionary_free(&dictionary);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_refusal_has_its_reason),
        cmocka_unit_test(words_may_cross_meet_at_corners_or_stand_apart),
        cmocka_unit_test(the_best_place_has_the_most_crossings_and_then_is_central),
        cmocka_unit_test(removal_keeps_shared_letters_and_makes_no_word),
        cmocka_unit_test(any_edits_leave_a_valid_board_that_exports),
        cmocka_unit_test(the_sheet_has_every_cell_and_tile_at_one_scale_inside_the_margins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
