/* Adding, removing and resizing. */

#include "boards.h"

#include <stdio.h>

#include "generator/frame.h"
#include "generator/generate.h"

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

static bool edit_at_random(WordBoard *board, const Vocabulary *dictionary, Random *random)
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
    Vocabulary dictionary = make_dictionary(NULL);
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
    vocabulary_free(&dictionary);
}

TEST(resizing_moves_the_words_only_as_far_as_it_must)
{
    static const char *const pairs[][2] = {
        {"20 x 20\n", "Bb H"}, {"2 x 7\n", "Bb H"}, {"2 x 6\n", "Ba H"}, {"1 x 9\n", "Ab H"}};
    WordBoard board;
    support_board(&board, POLICE);
    WordBoard resized;
    Error error;
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        support_board(&resized, pairs[i][0]);
        assert_true(frame_copy_words(&resized, &board, &error));
        assert_string_equal(word_place(&resized.words[0]).text, pairs[i][1]);
        assert_int_equal(grid_get(&resized.letters, resized.words[0].start), 'P');
    }
    support_board(&resized, "9 x 5\n");
    assert_false(frame_copy_words(&resized, &board, &error));
    assert_contains(error.message, "at least 1 x 6");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_refusal_has_its_reason),
        cmocka_unit_test(words_may_cross_meet_at_corners_or_stand_apart),
        cmocka_unit_test(the_best_place_has_the_most_crossings_and_then_is_central),
        cmocka_unit_test(removal_keeps_shared_letters_and_makes_no_word),
        cmocka_unit_test(any_edits_leave_a_valid_board_that_exports),
        cmocka_unit_test(resizing_moves_the_words_only_as_far_as_it_must),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
