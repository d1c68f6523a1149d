/* The command line, and the random numbers that --seed fixes. */

#include <stdio.h>

#include "board/options.h"
#include "board/random.h"
#include "board/text.h"
#include "support.h"

typedef struct {
    char text[128];
    char *argv[16];
    Options options;
} CommandLine;

static Options *parse(CommandLine *line, const char *arguments)
{
    snprintf(line->text, sizeof line->text, "program %s", arguments);
    char *cursor = line->text;
    int argc = 0;
    while ((line->argv[argc] = text_next_word(&cursor)) != NULL) {
        argc++;
    }
    options_init(&line->options, argc, line->argv);
    return &line->options;
}

TEST(options_stand_anywhere_before_two_hyphens)
{
    CommandLine line;
    Options *options =
        parse(&line, "--size=3 -o out check a --loud - --size 5 --mode FAST -- --loud");
    Error error;
    assert_false(options_command(options, "print"));
    assert_true(options_command(options, "check"));
    assert_true(options_flag(options, "--loud"));
    assert_false(options_flag(options, "--si"));
    assert_int_equal(options_number(options, "--size", 1, 9, 1), 5);
    assert_int_equal(options_choice(options, "--mode", "slow|fast", 0), 1);
    assert_string_equal(options_text(options, "-o", NULL), "out");
    assert_string_equal(options_text(options, "--absent", "usual"), "usual");
    assert_true(options_finish(options, &error));
    assert_int_equal(options->count, 3);
    assert_string_equal(options->words[0], "a");
    assert_string_equal(options->words[1], "-");
    assert_string_equal(options->words[2], "--loud");
}

TEST(a_repeated_option_is_gathered_or_noted)
{
    CommandLine line;
    Options *options = parse(&line, "--who a --size 1 --who=b --size 2 --mode x --mode x");
    assert_string_equal(options_next_text(options, "--who"), "a");
    assert_string_equal(options_next_text(options, "--who"), "b");
    assert_null(options_next_text(options, "--who"));
    assert_string_equal(options_text(options, "--size", NULL), "2");
    assert_string_equal(options_text(options, "--mode", NULL), "x");
    assert_int_equal(options->repeated_count, 1);
    assert_string_equal(options->repeated[0], "--size");
}

TEST(the_first_mistake_is_explained)
{
    static const char *const cases[][2] = {
        {"--size", "--size needs a value"},
        {"--size --loud", "--size needs a value"},
        {"--size 10 --mode x", "--size takes a whole number from 1 to 9, not '10'"},
        {"--mode x", "--mode takes slow|fast, not 'x'"},
        {"--loud=yes", "--loud takes no value"},
        {"--lout", "unknown option '--lout'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        CommandLine line;
        Options *options = parse(&line, cases[i][0]);
        options_number(options, "--size", 1, 9, 1);
        options_choice(options, "--mode", "slow|fast", 0);
        options_flag(options, "--loud");
        Error error;
        assert_false(options_finish(options, &error));
        assert_string_equal(error.message, cases[i][1]);
    }
}

TEST(random_numbers_are_those_of_splitmix64)
{
    Random random = random_from_seed(0);
    assert_true(random_next(&random) == UINT64_C(0xE220A8397B1DCDAF));
    assert_true(random_next(&random) == UINT64_C(0x6E789E6AA1B965F4));
    assert_true(random_next(&random) == UINT64_C(0x06C45D188009454F));
}

TEST(random_choices_are_even)
{
    Random random = random_from_seed(1);
    int counts[9] = {0};
    for (int i = 0; i < 90000; i++) {
        const int choice = random_below(&random, 9);
        assert_in_range(choice, 0, 8);
        counts[choice]++;
    }
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        assert_in_range(counts[i], 9600, 10400);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_stand_anywhere_before_two_hyphens),
        cmocka_unit_test(a_repeated_option_is_gathered_or_noted),
        cmocka_unit_test(the_first_mistake_is_explained),
        cmocka_unit_test(random_numbers_are_those_of_splitmix64),
        cmocka_unit_test(random_choices_are_even),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
