/* The high-score file: its format, and keeping it whole. */

#include "support.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "board/file.h"
#include "board/terminal.h"
#include "forms/score_table.h"
#include "forms/scorebook.h"

#define HEADER "name,level,wins,losses,ties\n"

static char path[] = "scores-XXXXXX";

static int make_file(void **state __attribute__((unused)))
{
    return close(mkstemp(path));
}

static int remove_file(void **state __attribute__((unused)))
{
    return remove(path);
}

static void put_file(const char *text)
{
    Buffer contents = {0};
    buffer_add(&contents, text);
    Error error;
    assert_true(file_save(path, &contents, &error));
    buffer_free(&contents);
}

static void assert_file(const char *name, const char *text)
{
    Buffer contents = {0};
    Error error;
    assert_true(file_read(name, SCOREBOOK_LIMIT_MIB, &contents, &error));
    assert_string_equal(buffer_text(&contents), text);
    buffer_free(&contents);
}

static bool read_text(const char *text, ScoreTable *table, Error *error)
{
    LineReader *reader = support_reader(text);
    const bool is_read = table_read(reader, table, error);
    reader_close(reader);
    return is_read;
}

static void assert_rewritten(const char *text, const char *expected)
{
    ScoreTable table = {0};
    Error error;
    if (!read_text(text, &table, &error)) {
        fail_msg("line %zu: %s", error.line, error.message);
    }
    Buffer out = {0};
    table_write(&out, &table);
    assert_string_equal(buffer_text(&out), expected);
    buffer_free(&out);
    table_free(&table);
}

static bool save_a_win(const char *player)
{
    Scorebook book = {.path = path, .player = player};
    scorebook_record(&book, LEVEL_RANDOM, (Tally){.wins = 1});
    const bool is_saved = scorebook_save(&book);
    scorebook_free(&book);
    return is_saved;
}

static void assert_child_succeeds(void)
{
    int status = 0;
    assert_true(wait(&status) > 0);
    assert_int_equal(status, 0);
}

/* People have files like this one. Never change it: add another for a new format. */
TEST(a_file_of_release_1_0_reads_and_writes_the_same)
{
    Scorebook book = {.path = SOURCE_DIR "/tests/unit/tttplay/scores-1.0.csv", .player = "Ana"};
    assert_true(scorebook_load(&book));
    assert_int_equal(book.table.count, 5);
    const Score *ana = table_find(&book.table, "ANA", LEVEL_MEDIUM);
    assert_true(ana->tally.wins == 12 && ana->tally.losses == 3 && ana->tally.ties == 4);
    assert_string_equal(book.table.rows[1].name, "Lee, Sam \"Ace\"");
    assert_string_equal(book.table.rows[3].name, "=Max");
    Buffer out = {0};
    table_write(&out, &book.table);
    assert_file(book.path, buffer_text(&out));
    buffer_free(&out);
    scorebook_free(&book);
}

TEST(a_spreadsheet_may_save_it_again)
{
    const char *saved[] = {
        "\xEF\xBB\xBFname,level,wins,losses,ties\r\nJosé,medium,3,1,2\r\n",
        "sep=;\nName;Level;Wins;Losses;Ties\n;;;;\nJos\xE9;Medium;3,00;1,0;2",
        "name\tlevel\twins\tlosses\tties\rJosé\tmedium\t3.0\t01\t2\r",
        "\"name\",\"level\",\"wins\",\"losses\",\"ties\",,\n\"José\",\"medium\",\"3\",1,2,,\n",
        ",ties,losses,wins,level,name\n\n, 2 , 1 , 3 , medium , José\n",
    };
    for (size_t i = 0; i < COUNT_OF(saved); i++) {
        assert_rewritten(saved[i], HEADER "José,medium,3,1,2\n");
    }
    assert_rewritten("", HEADER);
}

TEST(a_title_and_added_columns_are_kept)
{
    assert_rewritten("Class 4B;2026\nname;team;level;wins;losses;ties;note\n"
                     "Ana;;random;1;0;0;good, quick\nBo;red;random;0;0;1\n",
                     "Class 4B,2026\nname,level,wins,losses,ties,team,note\n"
                     "Ana,random,1,0,0,,\"good, quick\"\nBo,random,0,0,1,red\n");
}

TEST(a_cell_of_several_lines_is_kept_whole)
{
    const char *text = "\"Class 4B\nspring\"\nname,level,wins,losses,ties,\"teacher's\nnote\"\n"
                       "Ana,random,2,0,0,\"good,\n\n\"\"quick\"\"\"\nBo,random,1,0,0\n";
    assert_rewritten(text, text);
    assert_rewritten("name;level;wins;losses;ties;note\r\nAna;random;1;0;0;\"a\r\nb\"\r\n",
                     "name,level,wins,losses,ties,note\nAna,random,1,0,0,\"a\nb\"\n");
}

TEST(a_count_may_be_blank_or_have_its_thousands_marked)
{
    const char *saved[] = {
        HEADER "Ana,random,\"1,500\",,\"2,000,000\"\nBo,medium,7\n",
        "name;level;wins;losses;ties\nAna;random;1.500;;2.000.000\nBo;medium;7;;\n",
        "name\tlevel\twins\tlosses\tties\nAna\trandom\t1,500\t\t2 000 000\nBo\tmedium\t7\t\t\n",
    };
    for (size_t i = 0; i < COUNT_OF(saved); i++) {
        assert_rewritten(saved[i], HEADER "Ana,random,1500,0,2000000\nBo,medium,7,0,0\n");
    }
}

TEST(a_file_of_another_kind_is_told_its_command)
{
    put_file("x,1,1\no,2,2\n");
    Scorebook book = {.path = path, .player = "Ana"};
    assert_false(scorebook_load(&book));
    assert_contains(book.fault.message, "tttreplay scores-");
    scorebook_record(&book, LEVEL_MEDIUM, (Tally){.ties = 1});
    assert_false(scorebook_save(&book));
    assert_contains(book.fault.message, "tttreplay scores-");
    assert_file(path, "x,1,1\no,2,2\n");
    scorebook_free(&book);
}

TEST(a_title_has_up_to_20_lines_and_a_repeated_heading_is_a_note)
{
    Buffer text = {0};
    buffer_repeat(&text, "Class 4B\n", 20);
    buffer_add(&text, "name,level,wins,losses,ties,wins\nAna,random,1,0,0,many\n");
    assert_rewritten(buffer_text(&text), buffer_text(&text));
    buffer_truncate(&text, 0);
    buffer_repeat(&text, "Class 4B\n", 21);
    buffer_add(&text, HEADER);
    ScoreTable table = {0};
    Error error;
    assert_false(read_text(buffer_text(&text), &table, &error));
    table_free(&table);
    buffer_free(&text);
}

TEST(each_fault_has_its_line_and_cause)
{
    static const struct {
        const char *text;
        size_t line;
        const char *message;
    } cases[] = {
        {"\nAna,random,1,0,0\n", 2, "expected the header name,level,wins,losses,ties"},
        {HEADER "Ana,hard,1,0,0\n", 2, "random, medium or perfect, not 'hard'"},
        {HEADER "\n,random,1,0,0\n", 3, "the name is empty"},
        {HEADER "Ana,random,-1,0,0\n", 2, "wins must be a whole number"},
        {HEADER "Ana,random,1,1.000,0\n", 2, "losses must be a whole number"},
        {HEADER "Ana,random,1,0,\"1,50\"\n", 2, "ties must be a whole number"},
        {HEADER "Ana,random,1,0,0,\"two\nlines\"\nBo,hard,1,0,0\n", 4, "not 'hard'"},
        {HEADER "Ana,random,1000000000,0,0\n", 2, "from 0 to 999999999"},
        {HEADER "Ana,random,1,0,0,,,,,,,,,,,,,,,,,,,,,,,,,,,,x\n", 2, "limit of 32 columns"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ScoreTable table = {0};
        Error error;
        assert_false(read_text(cases[i].text, &table, &error));
        assert_int_equal(error.line, cases[i].line);
        assert_contains(error.message, cases[i].message);
        table_free(&table);
    }
}

TEST(a_player_finds_their_row_whatever_their_name)
{
    const char *typed[] = {" Ana ", "=1+1", "'@x", "a;b,\"c\"", "A\xC2\xA0Z", "\033[1m", "BZh91AY"};
    for (size_t i = 0; i < COUNT_OF(typed); i++) {
        char name[SCORE_NAME_LIMIT + 1];
        Error error;
        assert_true(table_clean_name(typed[i], name, &error));
        put_file("");
        assert_true(save_a_win(name) && save_a_win(name));
        Scorebook book = {.path = path, .player = name};
        assert_true(scorebook_load(&book));
        assert_int_equal(book.table.count, 1);
        assert_string_equal(book.table.rows[0].name, name);
        scorebook_free(&book);
    }
}

TEST(a_name_has_a_limit)
{
    char typed[SCORE_NAME_LIMIT + 2] = {0};
    char name[SCORE_NAME_LIMIT + 1];
    Error error;
    memset(typed, 'a', SCORE_NAME_LIMIT + 1);
    assert_false(table_clean_name(typed, name, &error));
    assert_true(table_clean_name(typed + 1, name, &error));
}

TEST(the_best_come_first_and_counts_never_overflow)
{
    put_file(HEADER "F,random,1,1,0\nE,random,1,1,0\nG,medium,1,1,0\nC,random,1,0,0\n"
                    "B,random,1,9,1\nA,random,999999999,0,0\n");
    assert_true(save_a_win("a"));
    assert_file(path, HEADER "A,random,999999999,0,0\nB,random,1,9,1\nC,random,1,0,0\n"
                             "G,medium,1,1,0\nE,random,1,1,0\nF,random,1,1,0\n");
}

TEST(an_unreadable_file_is_neither_saved_over_nor_cleared)
{
    put_file("my homework\n");
    Scorebook book = {.path = path, .player = "Ana"};
    scorebook_record(&book, LEVEL_MEDIUM, (Tally){.ties = 1});
    assert_false(scorebook_load(&book) || scorebook_save(&book) || scorebook_clear(&book));
    assert_file(path, "my homework\n");
    remove(path);
    assert_true(scorebook_save(&book) && scorebook_save(&book));
    assert_file(path, HEADER "Ana,medium,0,0,1\n");
    scorebook_free(&book);
}

TEST(what_is_no_file_of_scores_is_refused)
{
    const char *cases[][2] = {{".", "folder"}, {"/dev/zero", "1 MiB"}, {"no/such", "no such"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Scorebook book = {.path = cases[i][0], .player = "Ana"};
        scorebook_record(&book, LEVEL_RANDOM, (Tally){.wins = 1});
        assert_false(scorebook_save(&book));
        assert_contains(book.fault.message, cases[i][1]);
        scorebook_free(&book);
    }
}

TEST(the_null_device_keeps_no_scores_and_is_no_fault)
{
    Scorebook book = {.path = "/dev/null", .player = "Ana"};
    scorebook_record(&book, LEVEL_RANDOM, (Tally){.wins = 1});
    assert_true(scorebook_load(&book) && scorebook_save(&book));
    scorebook_free(&book);
}

TEST(a_save_never_makes_a_file_that_cannot_be_read)
{
    Buffer text = {0};
    buffer_add(&text, HEADER);
    const char *row = "B,random,0,0,0\n";
    buffer_repeat(&text, row, (SCOREBOOK_LIMIT - text.length) / strlen(row));
    put_file(buffer_text(&text));
    assert_false(save_a_win("Ana"));
    assert_file(path, buffer_text(&text));

    /* Each formula gains an apostrophe, which takes this line past its limit. */
    buffer_truncate(&text, 0);
    buffer_add(&text, HEADER "B,random,0,0,0,");
    buffer_repeat(&text, "=", READER_LINE_LIMIT - strlen("B,random,0,0,0,"));
    put_file(buffer_text(&text));
    assert_false(save_a_win("Ana"));
    assert_file(path, buffer_text(&text));
    buffer_free(&text);
}

TEST(a_game_that_closes_later_does_not_undo_a_clear)
{
    put_file(HEADER "Old,random,5,0,0\n");
    Scorebook ana = {.path = path, .player = "Ana"};
    Scorebook bo = {.path = path, .player = "Bo"};
    scorebook_record(&ana, LEVEL_RANDOM, (Tally){.wins = 1});
    scorebook_record(&bo, LEVEL_RANDOM, (Tally){.wins = 1});
    assert_true(scorebook_load(&ana) && scorebook_clear(&bo));
    assert_true(scorebook_save(&bo) && scorebook_save(&ana));
    assert_file(path, HEADER "Ana,random,1,0,0\n");
    scorebook_free(&ana);
    scorebook_free(&bo);
}

TEST(games_that_close_at_once_all_keep_their_scores)
{
    enum { GAMES = 8, SAVES = 5 };
    remove(path);
    fflush(stdout);
    for (int i = 0; i < GAMES; i++) {
        if (fork() == 0) {
            bool is_saved = true;
            for (int j = 0; j < SAVES; j++) {
                is_saved = is_saved && save_a_win("Ana");
            }
            _exit(!is_saved);
        }
    }
    for (int i = 0; i < GAMES; i++) {
        assert_child_succeeds();
    }
    assert_file(path, HEADER "Ana,random,40,0,0\n");
}

TEST(a_save_after_ctrl_c_keeps_the_other_rows)
{
    put_file(HEADER "Bo,random,5,0,0\n");
    if (fork() == 0) {
        terminal_catch_interrupts();
        raise(SIGINT);
        _exit(!save_a_win("Ana"));
    }
    assert_child_succeeds();
    assert_file(path, HEADER "Bo,random,5,0,0\nAna,random,1,0,0\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_of_release_1_0_reads_and_writes_the_same),
        cmocka_unit_test(a_spreadsheet_may_save_it_again),
        cmocka_unit_test(a_title_and_added_columns_are_kept),
        cmocka_unit_test(a_title_has_up_to_20_lines_and_a_repeated_heading_is_a_note),
        cmocka_unit_test(a_cell_of_several_lines_is_kept_whole),
        cmocka_unit_test(a_count_may_be_blank_or_have_its_thousands_marked),
        cmocka_unit_test(a_file_of_another_kind_is_told_its_command),
        cmocka_unit_test(each_fault_has_its_line_and_cause),
        cmocka_unit_test(a_player_finds_their_row_whatever_their_name),
        cmocka_unit_test(a_name_has_a_limit),
        cmocka_unit_test(the_best_come_first_and_counts_never_overflow),
        cmocka_unit_test(an_unreadable_file_is_neither_saved_over_nor_cleared),
        cmocka_unit_test(what_is_no_file_of_scores_is_refused),
        cmocka_unit_test(the_null_device_keeps_no_scores_and_is_no_fault),
        cmocka_unit_test(a_save_never_makes_a_file_that_cannot_be_read),
        cmocka_unit_test(a_game_that_closes_later_does_not_undo_a_clear),
        cmocka_unit_test(games_that_close_at_once_all_keep_their_scores),
        cmocka_unit_test(a_save_after_ctrl_c_keeps_the_other_rows),
    };
    return cmocka_run_group_tests(tests, make_file, remove_file);
}
