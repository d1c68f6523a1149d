/* Saving safely, the places of files, and their kinds. */

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

#include "board/file.h"
#include "board/file_kind.h"
#include "board/program.h"
#include "board/terminal.h"
#include "support.h"

enum { OWNER = 4001, CLASSMATE = 4002, CLASS_GROUP = 4100, OTHER_GROUP = 4101 };

static void assert_holds(const char *path, const char *expected)
{
    Buffer contents = {0};
    Error error;
    assert_true(file_read(path, 1, &contents, &error));
    assert_string_equal(buffer_text(&contents), expected);
    buffer_free(&contents);
}

static void assert_child_succeeds(void)
{
    int status = 0;
    assert_true(wait(&status) > 0);
    assert_int_equal(status, 0);
}

static bool save_text(const char *path, const char *text, Error *error)
{
    Buffer contents = {0};
    buffer_add(&contents, text);
    const bool saved = file_save(path, &contents, error);
    buffer_free(&contents);
    return saved;
}

TEST(a_save_keeps_the_link_and_the_permissions)
{
    Error error;
    assert_int_equal(symlink("board", "link"), 0);
    assert_true(save_text("link", "old\n", &error));
    assert_int_equal(chmod("board", 0640), 0);
    assert_true(save_text("link", "new\n", &error));
    assert_true(file_is_same("board", "link"));
    assert_holds("board", "new\n");
    struct stat status;
    assert_int_equal(stat("board", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_int_equal(remove("board") + remove("link"), 0);
}

TEST(a_failed_save_leaves_the_old_file_whole)
{
    Error error;
    assert_true(save_text("game", "old\n", &error));
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}), 0);
    const bool saved = save_text("game", "much too long\n", &error);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_false(saved);
    assert_string_equal(error.message, "cannot save: the file is too large");
    assert_holds("game", "old\n");
    assert_int_equal(remove("game"), 0);
    assert_false(save_text(".", "", &error));
    assert_contains(error.message, "it is a folder");
}

static void save_as_classmate(gid_t group, const char *path, const char *text)
{
    if (fork() == 0) {
        Error error;
        FileLock lock;
        Buffer old = {0};
        _exit(setgid(group) != 0 || setuid(CLASSMATE) != 0 ||
              !file_lock(&lock, path, 1, &old, &error) || !save_text(path, text, &error));
    }
    assert_child_succeeds();
    assert_holds(path, text);
}

static void assert_belongs_to(const char *path, uid_t owner, gid_t group)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_uid, owner);
    assert_int_equal(status.st_gid, group);
}

TEST(a_shared_file_stays_shared)
{
    Error error;
    assert_true(save_text("scores", "old\n", &error));
    if (chown("scores", OWNER, CLASS_GROUP) != 0) {
        remove("scores");
        skip(); /* only root can act as several people */
    }
    assert_int_equal(chmod("scores", 0664), 0);
    assert_true(save_text("scores", "by root\n", &error));
    assert_belongs_to("scores", OWNER, CLASS_GROUP);

    assert_int_equal(chmod(".", 01777), 0);
    save_as_classmate(CLASS_GROUP, "scores", "longer, in a sticky folder\n");
    save_as_classmate(CLASS_GROUP, "scores", "short\n");
    assert_belongs_to("scores", OWNER, CLASS_GROUP);

    assert_int_equal(chmod(".", 0777), 0);
    save_as_classmate(CLASS_GROUP, "scores", "in an open folder\n");
    assert_belongs_to("scores", CLASSMATE, CLASS_GROUP);
    save_as_classmate(OTHER_GROUP, "scores", "by its owner, from outside its group\n");
    assert_belongs_to("scores", CLASSMATE, CLASS_GROUP);
    assert_int_equal(remove("scores"), 0);
}

TEST(programs_that_save_together_get_a_name_each)
{
    enum { PROGRAMS = 12 };
    Error error;
    for (int i = 0; i < PROGRAMS; i++) {
        if (fork() == 0) {
            Buffer path = {0};
            buffer_add(&path, "./unsaved.txt");
            _exit(!file_save_new(&path, &(Buffer){0}, &error));
        }
    }
    for (int i = 0; i < PROGRAMS; i++) {
        assert_child_succeeds();
    }
    assert_int_equal(utime("unsaved-12.txt", &(struct utimbuf){2100000000, 2100000000}), 0);
    assert_int_equal(utime("unsaved.txt", &(struct utimbuf){1, 1}), 0);
    FileList list;
    assert_true(file_list(&list, ".", &error));
    assert_int_equal(list.count, PROGRAMS);
    assert_string_equal(list.files[0].name, "unsaved-12.txt");
    assert_string_equal(list.files[PROGRAMS - 1].name, "unsaved.txt");
    for (size_t i = 0; i < list.count; i++) {
        assert_int_equal(remove(list.files[i].name), 0);
    }
    file_list_free(&list);
}

TEST(a_lock_lets_no_update_be_lost)
{
    Error error;
    for (int i = 0; i < 8; i++) {
        if (fork() == 0) {
            FileLock lock;
            Buffer tally = {0};
            const bool is_locked = file_lock(&lock, "tally", 1, &tally, &error);
            terminal_pause(2);
            buffer_add(&tally, "I");
            _exit(!is_locked || !file_save("tally", &tally, &error));
        }
    }
    for (int i = 0; i < 8; i++) {
        assert_child_succeeds();
    }
    assert_holds("tally", "IIIIIIII");
    assert_int_equal(remove("tally"), 0);
}

static bool is_board(const char *path)
{
    return file_kind(path) == FILE_KIND_BOARD;
}

TEST(only_a_file_of_another_kind_is_backed_up)
{
    Program program = {.name = "test"};
    Error error;
    Buffer board = {0};
    buffer_add(&board, "3 x 3\n");
    const char *const before[] = {"", "an essay\n", "5 x 5\n", "a poem\n"};
    for (size_t i = 0; i < COUNT_OF(before); i++) {
        assert_true(save_text("a.txt", before[i], &error));
        assert_int_equal(chmod("a.txt", 0600), 0);
        assert_true(program_save(&program, "a.txt", &board, is_board, &error));
        assert_holds("a.txt", "3 x 3\n");
    }
    assert_holds("a.txt.bak", "an essay\n");
    assert_holds("a.txt-2.bak", "a poem\n");
    struct stat status;
    assert_int_equal(stat("a.txt.bak", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_int_equal(remove("a.txt") + remove("a.txt.bak") + remove("a.txt-2.bak"), 0);
    buffer_free(&board);
}

TEST(a_backup_is_not_opened_to_another_group)
{
    Error error;
    assert_true(save_text("marks", "private\n", &error));
    if (chown("marks", CLASSMATE, CLASS_GROUP) != 0) {
        remove("marks");
        skip(); /* only root can act as several people */
    }
    assert_int_equal(chmod("marks", 0660) + chmod(".", 0777), 0);
    if (fork() == 0) {
        Error note;
        _exit(setgid(OTHER_GROUP) != 0 || setuid(CLASSMATE) != 0 ||
              !file_save_with_backup("marks", &(Buffer){0}, is_board, &note, &error));
    }
    assert_child_succeeds();
    struct stat status;
    assert_int_equal(stat("marks.bak", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_int_equal(remove("marks") + remove("marks.bak"), 0);
}

TEST(a_file_of_another_kind_is_sent_to_its_command)
{
    const char *const cases[][2] = {
        {"scrabble save 1\nseed 3\n",
         "a saved game, not a board; carry on with: scrabble --resume"},
        {"Week 3\ncat\n2. dog\n- cow\n", "boardbuilder generate --dict \"my file\""},
        {"cat, dog, cow", "boardbuilder generate"},
        {"Week 5: badge, edge and fudge\n", "boardbuilder generate"},
        {"ice cream\nmerry-go-round\nowl\n", "boardbuilder generate"},
        {"garden rabbit water\n", "boardbuilder generate"},
        {"my homework\n", "the first message"},
        {"Aa H CAT\nAa V COW\n", "the first message"},
        {"x,1,1\no,2,2\n", "tttreplay"},
        {"cross,1,1\n", "tttreplay"},
        {"Scrabble saves the day\n", "the first message"},
        {"Class 2\nname;level;wins;losses;ties\n", "--scores"},
        {"[Event \"?\"]\n", "chessopen detect"},
        {"1. Nf3 d5\n", "chessopen detect"},
        {"W\n2\ne4 e5\n", "chessopen detect"},
        {"1\nSicilian Defense\n2\ne4 c5\n9\n30 30 40\n", "--openings"},
        {"eco\tname\tpgn\n", "--openings"},
        {"15 X 15\ncat\ndog\n", "the first message"},
        {"It was a dark night.\nThe end of it.\n", "the first message"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_true(save_text("my file", cases[i][0], &error));
        error_set(&error, "the first message");
        error_at(&error, "my file", 1);
        assert_false(file_kind_explain(&error, FILE_KIND_BOARD));
        assert_contains(error.message, cases[i][1]);
    }
    assert_int_equal(remove("my file"), 0);
}

static void assert_data_path(const char *name, const char *folder, const char *rest)
{
    Buffer path = {0};
    Error error;
    assert_true(file_data_path(&path, "game", name, &error));
    assert_memory_equal(buffer_text(&path), folder, strlen(folder));
    assert_string_equal(buffer_text(&path) + strlen(folder), rest);
    buffer_free(&path);
}

TEST(a_relative_data_folder_counts_only_where_it_has_the_data)
{
    char home[4096];
    assert_non_null(getcwd(home, sizeof home));
    setenv("XDG_DATA_HOME", home, 1);
    assert_data_path("scores", home, "/game/scores");
    setenv("XDG_DATA_HOME", "data", 1);
    unsetenv("HOME");
    assert_data_path("scores", "data", "/game/scores");
    setenv("HOME", home, 1);
    assert_data_path("scores", home, "/.local/share/game/scores");
    assert_data_path("", home, "/.local/share/game/");
    Error error;
    assert_true(save_text("data/game/scores", "old\n", &error));
    assert_data_path("scores", "data", "/game/scores");
    assert_data_path("", "data", "/game/");
    assert_data_path("other", home, "/.local/share/game/other");

    unsetenv("HOME");
    unsetenv("XDG_DATA_HOME");
    Buffer path = {0};
    assert_false(file_data_path(&path, "game", "scores", &error));
    buffer_free(&path);
    const char *const made[] = {"data/game/scores",  "data/game",    "data",  "game",
                                ".local/share/game", ".local/share", ".local"};
    for (size_t i = 0; i < COUNT_OF(made); i++) {
        assert_int_equal(remove(made[i]), 0);
    }
}

TEST(a_typed_path_means_what_a_shell_would_take_it_for)
{
    const char *const cases[][2] = {
        {"'~/my game'", "/home/my game"}, {"my\\ game\\ \\(2\\).txt", "my game (2).txt"},
        {"\"my\\ game\"", "my\\ game"},   {"boards\\farm.txt", "boards\\farm.txt"},
        {"odd\\ name", "odd\\ name"},     {"", ""},
    };
    Error error;
    assert_true(save_text("odd\\ name", "", &error));
    setenv("HOME", "/home", 1);
    Buffer path = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        file_typed_path(&path, cases[i][0]);
        assert_string_equal(buffer_text(&path), cases[i][1]);
    }
    assert_int_equal(remove("odd\\ name"), 0);
    buffer_free(&path);
}

TEST(an_ignored_signal_stays_ignored)
{
    if (fork() == 0) {
        signal(SIGHUP, SIG_IGN);
        signal(SIGTERM, SIG_DFL);
        terminal_catch_interrupts();
        raise(SIGHUP);
        const bool heeds_hangup = terminal_was_interrupted();
        raise(SIGTERM);
        _exit(heeds_hangup || !terminal_was_interrupted());
    }
    assert_child_succeeds();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_keeps_the_link_and_the_permissions),
        cmocka_unit_test(a_failed_save_leaves_the_old_file_whole),
        cmocka_unit_test(a_shared_file_stays_shared),
        cmocka_unit_test(programs_that_save_together_get_a_name_each),
        cmocka_unit_test(a_lock_lets_no_update_be_lost),
        cmocka_unit_test(only_a_file_of_another_kind_is_backed_up),
        cmocka_unit_test(a_backup_is_not_opened_to_another_group),
        cmocka_unit_test(a_file_of_another_kind_is_sent_to_its_command),
        cmocka_unit_test(a_relative_data_folder_counts_only_where_it_has_the_data),
        cmocka_unit_test(a_typed_path_means_what_a_shell_would_take_it_for),
        cmocka_unit_test(an_ignored_signal_stays_ignored),
    };
    char folder[] = "files-XXXXXX";
    if (mkdtemp(folder) == NULL || chdir(folder) != 0) {
        return EXIT_FAILURE;
    }
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    /* The folder can be removed only if no save left a temporary file behind. */
    return failures == 0 && chdir("..") == 0 && rmdir(folder) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
