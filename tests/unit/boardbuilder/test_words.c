/* Dictionaries, and the lists that they are read from. */

#include "support.h"

#include <string.h>

#include "board/accents.h"
#include "wordlist.h"

/* Reads a list, and writes its words with a space after each, and its warnings or its error. */
static bool read_list(const char *name, const char *text, ListOptions options, Buffer *words,
                      Buffer *messages)
{
    Error error;
    LineReader *reader = reader_from_text(name, text, &error);
    assert_non_null(reader);
    Vocabulary dictionary = {0};
    Warnings warnings;
    const bool is_read = wordlist_read(reader, options, &dictionary, &warnings, &error);
    for (const char *word = vocabulary_first(&dictionary); word != NULL;
         word = vocabulary_next(&dictionary, word)) {
        buffer_printf(words, "%s ", accents_text(word).text);
    }
    for (int i = 0; i < (is_read ? warnings.count : 1); i++) {
        error_describe(messages, is_read ? &warnings.items[i] : &error);
        buffer_end_line(messages);
    }
    vocabulary_free(&dictionary);
    reader_close(reader);
    return is_read;
}

/* No words means a refusal. `said` is part of a message, or "" when there must be none. */
static void assert_reads(const char *name, const char *text, ListOptions options,
                         const char *expected, const char *said)
{
    Buffer words = {0};
    Buffer messages = {0};
    assert_int_equal(read_list(name, text, options, &words, &messages), *expected != '\0');
    assert_string_equal(buffer_text(&words), expected);
    if (*said == '\0') {
        assert_string_equal(buffer_text(&messages), "");
    }
    assert_contains(buffer_text(&messages), said);
    buffer_free(&words);
    buffer_free(&messages);
}

static void assert_list(const char *name, const char *text, const char *expected, const char *said)
{
    assert_reads(name, text, (ListOptions){0}, expected, said);
}

static void assert_column(const char *name, const char *text, const char *column,
                          const char *expected, const char *said)
{
    assert_reads(name, text, (ListOptions){.column = column}, expected, said);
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
        "Week 5: weak, cat and maca\n",
        "Week 5 - weak, cat and maca\n",
        "List 2 (ea): weak; cat & maca.\n",
        "Words: weak and cat\nmaca\n",
        "1. weak    2. cat (noun) 3. maca*\n",
        "☐ weak\n□cat\n✓\tmaca\n",
        "- [x] weak\n2. ☑\uFE0F cat\n[ ] 3. maca\n",
        "¿weak?\n¡cat!\nmaca\n",
        "a. weak\nb) cat!\nc. maca\n",
        "“weak”, “cat”, “maca”\n",
        "\"weak, cat, maca\"\n",
        "sep=;\n\"weak\";;\n;;\n\"cat\";;\nmaca;;\n",
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        assert_list("list.txt", lists[i], "WEAK CAT MACA ",
                    strstr(lists[i], "maca") != NULL ? "" : "becomes MACA");
    }
}

TEST(a_heading_picks_the_column)
{
    assert_list("list.csv", "word\ncat\ndog\n", "CAT DOG ", "taken for a heading");
    assert_list("list.txt", "Words\ncat\nword\n", "CAT WORD ", "taken for a heading");
    assert_list("list.txt", "Week 3\nNo\tWord\tClue\n1\tcat\tpet, small\n\tdog\n3\n", "CAT DOG ",
                "taken for a heading");
    assert_list("list.csv", "Number,Spelling\n1,cat\n2,dog\n", "CAT DOG ", "taken for a heading");
    assert_list("list.csv", "Word,Clue,Word\ncat,pet,dog\n", "CAT DOG ", "taken for a heading");
    assert_list("list.txt", "Spelling Words\ncat, dog\n", "CAT DOG ", "taken for a heading");
    assert_list("LIST.CSV", "Animals,\nClue,Word\n\"pet, small\",cat\n", "CAT ",
                "taken for a heading");
}

TEST(word_is_also_a_word)
{
    assert_list("list.txt", "word\nworld\n", "WORD WORLD ", "");
    assert_list("list.txt", "Word, Work\nWorm, Worse\n", "WORD WORK WORM WORSE ", "");
    assert_list("list.txt", "WORD\nWORLD\n", "WORD WORLD ", "");
    assert_list("list.csv", "Cat\nWord\n", "CAT WORD ", "");
    assert_list("list.txt", "Cat,Dog\nWord,Hen\n", "CAT DOG WORD HEN ", "--column");
}

TEST(skipped_entries_are_named_up_to_twenty)
{
    const char *list = "cat\ndon't\na\n4th\n123\n7.\nice cream\n-ing\nabcdefghijklmnopqrstu\n";
    assert_list("l", list, "CAT ",
                "l:2: skipped 8 entries that cannot be tiles; for example, 'don't'");
    assert_list("l", list, "CAT ", "l:9: also skipped: 'abcdefghijklmnopqrstu' is too long");
    assert_list("l", "cat\na\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk\nl\nm\nn\no\np\nq\nr\ns\nt\nu\nv\n",
                "CAT ", "'t' is too short: a word has at least 2 letters\nalso skipped: 2 more\n");
}

TEST(a_list_with_no_words_is_refused)
{
    assert_list("list.txt", "", "", "has no words");
    assert_list("list.txt", "cat dog\n", "", "'cat dog' is not a word");
    assert_list("list.txt", "Word\n", "", "heading");
}

TEST(a_label_leads_a_list_and_is_no_title_or_definition)
{
    assert_list("list.txt", "Pets: cat, dog or hen\n", "CAT DOG HEN ",
                "'Pets:' is taken for a label");
    assert_list("list.txt", "1. big: large, huge\n2. wee: tiny, small\n", "LARGE HUGE TINY SMALL ",
                "'2. wee:' is taken for a label");
    assert_list("list.txt", "1. big - large, huge\n", "HUGE ", "'big - large'");
    assert_list("list.txt", "Week 5: Animals\ncat\n", "CAT ", "'Week 5: Animals'");
    assert_list("list.txt", "cat: pet\nhen\n", "HEN ", "--column 1");
    assert_list("list.txt", "Dear all, please read and sign\ncat\n", "CAT ",
                "'please read and sign'");
    assert_list("list.txt", "fish and chips\ncat\n", "CAT ", "'fish and chips'");
    assert_list("list.csv", "cat,small and furry\n", "CAT ", "'small and furry'");
}

TEST(phrases_are_joined_or_split_on_request)
{
    const ListOptions join = {.spaces = SPACES_JOIN};
    const ListOptions split = {.spaces = SPACES_SPLIT};
    const char *list = "ice cream\nmerry-go‑round\ngarden\n";
    assert_list("list.txt", list, "GARDEN ", "--spaces join makes one word and --spaces split");
    assert_list("list.txt", "Week 5: cat dog\n", "", "--spaces split");
    assert_reads("list.txt", list, join, "ICECREAM MERRYGOROUND GARDEN ", "");
    assert_reads("list.txt", list, split, "ICE CREAM MERRY GO ROUND GARDEN ", "");
    assert_reads("list.txt", "Week 5: cat. dog  hen", split, "CAT DOG HEN ", "");
    assert_list("list.txt", "Our list: cat dog\n", "", "--spaces split");
    assert_reads("list.txt", "Our list: cat dog", split, "CAT DOG ", "'Our list:' is taken for");
    assert_reads("list.txt", "cat - dog - hen", split, "CAT DOG HEN ", "");
    assert_reads("list.txt", "pie, ice cream and jam", join, "PIE ICECREAM JAM ", "");
    assert_reads("list.txt", "Week 5\nice cream", split, "ICE CREAM ", "'Week 5'");
}

TEST(a_word_that_ends_in_words_is_no_label)
{
    assert_list("list.txt", "swords: blades\ncat\n", "CAT ", "'swords: blades'");
    assert_list("list.txt", "passwords: cat, dog\n", "CAT DOG ", "'passwords:' is taken for");
    assert_column("list.txt", "swords: blades\nshields: armour\n", "1", "SWORDS SHIELDS ", "");
}

TEST(an_apostrophe_is_treated_as_a_hyphen_is)
{
    const char *list = "can't\no’clock\ncat\n";
    assert_list("list.txt", list, "CAT ", "such as 'can't', --spaces join");
    assert_reads("list.txt", list, (ListOptions){.spaces = SPACES_JOIN}, "CANT OCLOCK CAT ", "");
    assert_reads("list.txt", list, (ListOptions){.spaces = SPACES_SPLIT}, "CAN CLOCK CAT ",
                 "'t' is too short");
}

TEST(the_last_word_of_a_phrase_is_taken_on_request)
{
    const ListOptions last = {.spaces = SPACES_LAST};
    assert_list("list.txt", "der Hund\ncat\n", "CAT ", "--spaces last");
    assert_reads("list.txt", "1. der Hund, die Hunde\nl'eau\nrot\n", last, "HUND HUNDE EAU ROT ",
                 "");
    assert_reads("list.txt", "das Kind – die Kinder\n", last, "KIND KINDER ", "");
    assert_reads("list.txt", "das T-Shirt\nrot\n", last, "ROT ", "'T-Shirt' is not a word");
    assert_reads("list.txt", "cat - a pet\nrot\n", last, "ROT ", "--column 1");
    assert_reads("list.txt", "Meine Woche 5\nrot\n", last, "ROT ", "'Meine Woche 5'");
}

TEST(accents_are_kept_on_request)
{
    const ListOptions keep = {.keeps_accents = true};
    assert_list("list.txt", "año\n", "ANO ", "--accents keep");
    assert_reads("list.txt", "año\nAÑO\nan\u0303o\nano\navó\navô\n", keep, "AÑO ANO AVÓ AVÔ ", "");
    assert_reads("list.txt", "a\xF1o\n", keep, "AÑO ", "");
    assert_reads("list.txt", "Maße\nMasse\nżółw\n", keep, "MAẞE MASSE ŻÓŁW ", "");
    assert_reads("list.txt", "sœur\n", keep, "SOEUR ", "have no tile, so sœur becomes SOEUR\n");
}

TEST(a_table_without_a_known_heading_names_the_option)
{
    assert_list("list.csv", "Term,Definition\ncat,pet\n", "TERM DEFINITION CAT PET ", "--column");
    assert_list("list.txt", "Term, Meaning\ncat, pet\n", "TERM MEANING CAT PET ", "--column");
    assert_list("list.txt", "cat\tgato\nhen\tgallina\n", "CAT GATO HEN GALLINA ", "--column");
    assert_list("list.csv", "Term\ncat\n", "TERM CAT ", "--column \"Term\"");
    assert_list("list.txt", "cat, dog\nhen, pig\n", "CAT DOG HEN PIG ", "");
}

TEST(a_column_is_chosen_by_heading_or_number)
{
    const char *table = "Pets,\nTerm,Español\ncat,\"gato,\nmichi\"\nhen,gallina\n";
    assert_column("list.csv", table, "tERM", "CAT HEN ", "");
    assert_column("list.csv", table, "ESPAÑOL", "GATO MICHI GALLINA ", "");
    assert_column("list.csv", table, "1", "CAT HEN ", "'Term' is taken for a heading");
    assert_column("list.csv", table, "3", "", "the column that --column names has no words");
    assert_column("list.csv", table, "Clue", "", "the first row is 'Term,Español'");
    assert_column("list.csv", "cat,pet\nterm,word\n", "1", "CAT TERM ", "");
    assert_column("list.csv", "Pet,Sound\ncat,meow\n", "1", "PET CAT ", "--column \"Pet\"");
    assert_column("list.csv", "Word,Clue\ncat,pet\n", "clue", "PET ", "");
    assert_column("list.txt", "1. cat - a pet, small\n2. hen: a bird\n", "1", "CAT HEN ", "");
}

TEST(words_that_lose_an_accent_are_named)
{
    assert_list("list.txt", "año\naño\nsol\n", "ANO SOL ", "so año becomes ANO\n");
    assert_list("list.txt", "papá\npapa\n", "PAPA ",
                "papá becomes PAPA (the same as another entry)");
    assert_list("list.txt", "papa\npapá\n", "PAPA ",
                "papá becomes PAPA (the same as another entry)");
}

TEST(the_most_warnings_at_once_all_have_room)
{
    Buffer list = {0};
    buffer_add(&list, "Pets: cat,dog\nhen,ice cream\n");
    for (int letter = 'a'; letter <= 'z'; letter++) {
        buffer_printf(&list, "%c\né%c\n", letter, letter);
    }
    Buffer words = {0};
    Buffer messages = {0};
    assert_true(read_list("list.txt", list.bytes, (ListOptions){0}, &words, &messages));
    assert_contains(messages.bytes, "ét becomes ET\n6 more lose their accents too\n");
    buffer_free(&list);
    buffer_free(&words);
    buffer_free(&messages);
}

TEST(the_built_in_list_is_large_and_clean)
{
    Vocabulary dictionary = {0};
    Warnings warnings;
    Error error;
    assert_true(wordlist_load(NULL, (ListOptions){0}, &dictionary, &warnings, &error));
    assert_true(dictionary.count >= 1800);
    assert_int_equal(warnings.count, 0);
    for (const char *text = vocabulary_first(&dictionary); text != NULL;
         text = vocabulary_next(&dictionary, text)) {
        assert_true(vocabulary_contains(&dictionary, text));
    }
    assert_false(vocabulary_contains(&dictionary, "ELEPHAN"));
    vocabulary_free(&dictionary);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_list_reads_alike),
        cmocka_unit_test(a_heading_picks_the_column),
        cmocka_unit_test(word_is_also_a_word),
        cmocka_unit_test(skipped_entries_are_named_up_to_twenty),
        cmocka_unit_test(a_list_with_no_words_is_refused),
        cmocka_unit_test(a_label_leads_a_list_and_is_no_title_or_definition),
        cmocka_unit_test(phrases_are_joined_or_split_on_request),
        cmocka_unit_test(a_word_that_ends_in_words_is_no_label),
        cmocka_unit_test(an_apostrophe_is_treated_as_a_hyphen_is),
        cmocka_unit_test(the_last_word_of_a_phrase_is_taken_on_request),
        cmocka_unit_test(accents_are_kept_on_request),
        cmocka_unit_test(a_table_without_a_known_heading_names_the_option),
        cmocka_unit_test(a_column_is_chosen_by_heading_or_number),
        cmocka_unit_test(words_that_lose_an_accent_are_named),
        cmocka_unit_test(the_most_warnings_at_once_all_have_room),
        cmocka_unit_test(the_built_in_list_is_large_and_clean),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
