/* Reading lines however they were saved, and saving safely. */

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "board/file.h"
#include "support.h"

/* Joins the lines with '|', and adds the message of an error. */
static void describe(LineReader *reader, Buffer *out)
{
    assert_non_null(reader);
    char *line = NULL;
    Error error;
    ReadStatus status = READ_OK;
    while ((status = reader_next(reader, &line, &error)) == READ_OK) {
        buffer_printf(out, "%s|", line);
    }
    if (status == READ_FAILED) {
        buffer_printf(out, "%zu: %s", error.line, error.message);
    }
    reader_close(reader);
}

static void assert_bytes_read_as(const char *bytes, size_t count, const char *expected)
{
    Buffer out = {0};
    Error error;
    describe(reader_from_input(input_from_memory("test", bytes, count, &error), &error), &out);
    assert_string_equal(buffer_text(&out), expected);
    buffer_free(&out);
}

#define ASSERT_READS_AS(literal, expected)                                                         \
    assert_bytes_read_as(literal, sizeof(literal) - 1, expected)

static void assert_file_reads_as(const char *path, const char *expected)
{
    Buffer out = {0};
    Error error;
    describe(reader_open(path, &error), &out);
    assert_string_equal(buffer_text(&out), expected);
    buffer_free(&out);
}

TEST(every_way_of_saving_gives_the_same_lines)
{
    const char *const lines = "x é||z|";
    ASSERT_READS_AS("x é\n\nz\n", lines);
    ASSERT_READS_AS("x é\r\n\r\nz", lines);
    ASSERT_READS_AS("x é\r\rz\r", lines);
    ASSERT_READS_AS("\xEF\xBB\xBFx\xC2\xA0é\n\xEF\xBB\xBF\nz\x1A", lines);
    ASSERT_READS_AS("x\xA0\xE9\n\nz\n", lines);
    ASSERT_READS_AS("\xFF\xFEx\0 \0\xE9\0\n\0\n\0z\0", lines);
    ASSERT_READS_AS("\xFE\xFF\0x\0 \0\xE9\0\n\0\n\0z", lines);
    ASSERT_READS_AS("x\0 \0\xE9\0\n\0\n\0z\0", lines);
    ASSERT_READS_AS("\0x\0 \0\xE9\0\n\0\n\0z", lines);
    ASSERT_READS_AS("", "");
}

TEST(what_is_not_text_is_named)
{
    ASSERT_READS_AS("one\ntw\0o", "one|2: this is binary data, not text (it has a zero byte)");
    ASSERT_READS_AS("\x1F\x8B\x08\x08",
                    "0: this is a compressed file, not text; unpack it with zcat");
    ASSERT_READS_AS("\xFF\xFEx\0y", "0: the file ends in the middle of a UTF-16 character");
}

TEST(a_line_may_reach_its_limit_and_no_more)
{
    /* The first line puts its CR and its LF in different blocks. */
    Buffer text = {0};
    buffer_repeat(&text, "x", READER_LINE_LIMIT - 1);
    buffer_add(&text, "\r\n");
    buffer_repeat(&text, "y", READER_LINE_LIMIT);
    buffer_add(&text, "\n");
    buffer_repeat(&text, "z", READER_LINE_LIMIT + 1);
    LineReader *reader = support_reader(buffer_text(&text));
    char *line = NULL;
    Error error;
    assert_int_equal(reader_next(reader, &line, &error), READ_OK);
    assert_int_equal(reader_next(reader, &line, &error), READ_OK);
    assert_int_equal(strlen(line), READER_LINE_LIMIT);
    assert_int_equal(reader_next(reader, &line, &error), READ_FAILED);
    assert_int_equal(error.line, 3);
    assert_contains(error.message, "64 KiB");
    reader_close(reader);
    buffer_free(&text);
}

TEST(a_utf16_pair_may_span_two_blocks)
{
    enum { PAIRS = 16384 };
    Buffer bytes = {0};
    Buffer expected = {0};
    buffer_add(&bytes, "\xFF\xFE");
    for (int i = 0; i < PAIRS; i++) {
        buffer_add(&bytes, "\x3C\xD8\xB2\xDF");
        buffer_add(&expected, "🎲");
    }
    Error error;
    Input *input = input_from_memory("test", bytes.bytes, bytes.length, &error);
    Buffer decoded = {0};
    const char *block = NULL;
    for (size_t count = 0; input_peek(input, &block, &count, &error) == READ_OK;) {
        buffer_add_bytes(&decoded, block, count);
        input_skip(input, count);
    }
    assert_contains(buffer_text(&decoded), buffer_text(&expected));
    input_close(input);
    buffer_free(&bytes);
    buffer_free(&expected);
    buffer_free(&decoded);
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
    assert_file_reads_as("board", "new|");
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
    assert_file_reads_as("game", "old|");
    assert_int_equal(remove("game"), 0);
    assert_false(save_text(".", "", &error));
    assert_contains(error.message, "it is a folder");
}

TEST(the_data_folder_is_made_where_the_user_wants_it)
{
    Buffer path = {0};
    Error error;
    setenv("HOME", ".", 1);
    setenv("XDG_DATA_HOME", "data", 1);
    assert_true(file_data_path(&path, "game", "scores", &error));
    assert_string_equal(buffer_text(&path), "data/game/scores");
    setenv("XDG_DATA_HOME", "", 1);
    assert_true(file_data_path(&path, "game", "scores", &error));
    assert_string_equal(buffer_text(&path), "./.local/share/game/scores");
    file_typed_path(&path, "'~/my game'");
    assert_string_equal(buffer_text(&path), "./my game");
    unsetenv("HOME");
    assert_false(file_data_path(&path, "game", "scores", &error));
    const char *const made[] = {"data/game", "data", ".local/share/game", ".local/share", ".local"};
    for (size_t i = 0; i < COUNT_OF(made); i++) {
        assert_int_equal(rmdir(made[i]), 0);
    }
    buffer_free(&path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_gives_the_same_lines),
        cmocka_unit_test(what_is_not_text_is_named),
        cmocka_unit_test(a_line_may_reach_its_limit_and_no_more),
        cmocka_unit_test(a_utf16_pair_may_span_two_blocks),
        cmocka_unit_test(a_save_keeps_the_link_and_the_permissions),
        cmocka_unit_test(a_failed_save_leaves_the_old_file_whole),
        cmocka_unit_test(the_data_folder_is_made_where_the_user_wants_it),
    };
    char folder[] = "files-XXXXXX";
    if (mkdtemp(folder) == NULL || chdir(folder) != 0) {
        return EXIT_FAILURE;
    }
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    /* The folder can be removed only if no save left a temporary file behind. */
    return failures == 0 && chdir("..") == 0 && rmdir(folder) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
