/* Dictionaries, and the lists that they are read from. */

#include "support.h"

#include <string.h>

#include "board/buffer.h"
#include "wordlist.h"

static bool read_list(const char *name, const char *text, Dictionary *dictionary,
                      Omissions *omissions, Error *error)
{
    LineReader *reader = reader_from_text(name, text, error);
    assert_non_null(reader);
    const bool is_read = wordlist_read(reader, dictionary, omissions, error);
    reader_close(reader);
    return is_read;
}

/* `expected` has a space after each word. */
static Omissions assert_list(const char *name, const char *text, const char *expected)
{
    Dictionary dictionary = {0};
    Omissions omissions;
    Error error;
    assert_true(read_list(name, text, &dictionary, &omissions, &error));
    Buffer words = {0};
    for (const char *word = dictionary_first(&dictionary); word != NULL;
         word = dictionary_next(&dictionary, word)) {
        buffer_printf(&words, "%s ", word);
    }
    assert_string_equal(buffer_text(&words), expected);
    buffer_free(&words);
    dictionary_free(&dictionary);
    return omissions;
}

TEST(every_kind_of_list_reads_alike)
{
    static const char *const lists[] = {
        "weak\ncat\nma\xC3\xA7\xC3\xA3\n",
        "WEAK\r\n\r\n  Cat \r\nma\xE7\xE3\r\nweak",
        "weak, cat,maca,\n",
        "weak; cat\nmaca\n",
        "weak\tcat\tmaca\n",
        "1. weak\n2) cat\n3 maca\n",
        "1.weak\n(2) cat\n10 - maca\n",
        "1. weak, 2. cat, 3. maca\n",
        "1.\tweak\n2,cat\n3;maca\n",
        "- weak\n* cat\n\xE2\x80\xA2 maca\n",
        "Spelling words: weak, cat, and maca.\n",
        "1. weak    2. cat (noun) 3. maca*\n",
        "a. weak\nb) cat!\nc. maca\n",
        "“weak”, “cat”, “maca”\n",
        "\"weak, cat, maca\"\n",
        "sep=;\n\"weak\";;\n;;\n\"cat\";;\nmaca;;\n",
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const Omissions omissions = assert_list("list.txt", lists[i], "WEAK CAT MACA ");
        assert_int_equal(omissions.skipped_count, 0);
        assert_false(omissions.has_heading);
    }
}

TEST(a_heading_picks_the_column)
{
    assert_true(assert_list("list.csv", "word\ncat\ndog\n", "CAT DOG ").has_heading);
    assert_list("list.txt", "Words\ncat\nword\n", "CAT WORD ");
    assert_list("list.txt", "Week 3\nNo\tWord\tClue\n1\tcat\tpet, small\n\tdog\n3\n", "CAT DOG ");
    assert_list("list.csv", "Number,Spelling\n1,cat\n2,dog\n", "CAT DOG ");
    assert_list("list.csv", "Word,Clue,Word\ncat,pet,dog\n", "CAT DOG ");
    assert_list("list.txt", "Spelling Words\ncat, dog\n", "CAT DOG ");
    assert_list("LIST.CSV", "Animals,\nClue,Word\n\"pet, small\",cat\n", "CAT ");
}

TEST(word_is_also_a_word)
{
    assert_list("list.txt", "word\nworld\n", "WORD WORLD ");
    assert_list("list.txt", "Word, Work\nWorm, Worse\n", "WORD WORK WORM WORSE ");
    assert_list("list.txt", "WORD\nWORLD\n", "WORD WORLD ");
    assert_list("list.csv", "Cat\nWord\n", "CAT WORD ");
    assert_list("list.txt", "Cat,Dog\nWord,Hen\n", "CAT DOG WORD HEN ");
}

TEST(entries_without_tiles_are_counted)
{
    const Omissions omissions = assert_list(
        "list.txt", "cat\ndon't\na\n4th\n123\n7.\nice cream\n-ing\nabcdefghijklmnopqrstu\n",
        "CAT ");
    assert_int_equal(omissions.skipped_count, 8);
    assert_int_equal(omissions.first_skipped.line, 2);
    assert_contains(omissions.first_skipped.message, "don't");
}

TEST(a_list_with_no_words_is_refused)
{
    static const char *const pairs[][2] = {
        {"", "has no words"}, {"cat dog\n", "'cat dog' is not a word"}, {"Word\n", "heading"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        Dictionary dictionary = {0};
        Omissions omissions;
        Error error;
        assert_false(read_list("list.txt", pairs[i][0], &dictionary, &omissions, &error));
        assert_contains(error.message, pairs[i][1]);
        assert_false(dictionary_check(&dictionary, "CAT", &error));
    }
}

TEST(the_built_in_list_is_large_and_clean)
{
    Dictionary dictionary = {0};
    Omissions omissions;
    Error error;
    assert_true(wordlist_load(NULL, &dictionary, &omissions, &error));
    assert_true(dictionary.count >= 1800);
    assert_int_equal(omissions.skipped_count, 0);
    for (const char *text = dictionary_first(&dictionary); text != NULL;
         text = dictionary_next(&dictionary, text)) {
        assert_true(dictionary_check(&dictionary, text, &error));
    }
    assert_false(dictionary_check(&dictionary, "ELEPHAN", &error));
    dictionary_free(&dictionary);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_list_reads_alike),
        cmocka_unit_test(a_heading_picks_the_column),
        cmocka_unit_test(word_is_also_a_word),
        cmocka_unit_test(entries_without_tiles_are_counted),
        cmocka_unit_test(a_list_with_no_words_is_refused),
        cmocka_unit_test(the_built_in_list_is_large_and_clean),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
