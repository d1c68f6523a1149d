#include "board/ttt_notation.h"

#include "board/buffer.h"
#include "support.h"

/* `expected` is the moves that were read, then the line and message of any error. */
static void assert_reads_as(const char *text, const char *expected)
{
    LineReader *reader = support_reader(text);
    TttLayout layout = {0};
    TttMove move;
    Error error;
    Buffer out = {0};
    ReadStatus status = READ_OK;
    while ((status = ttt_notation_read(reader, &layout, &move, &error)) == READ_OK) {
        buffer_printf(&out, "%s ", ttt_notation_of(move).text);
    }
    if (status == READ_FAILED) {
        buffer_printf(&out, "%zu: %s", error.line, error.message);
    }
    assert_string_equal(buffer_text(&out), expected);
    buffer_free(&out);
    reader_close(reader);
}

TEST(spreadsheet_files_give_the_same_moves)
{
    static const char *const files[] = {
        "x,1,3\no,2,1\n",
        " X , 1 , 3 \n\n,,\nO,2,1,,",
        "sep=;\nx;1,0;3,0\n\"o\";\"2\";\"1\"\n",
        "x\t1.00\t03\no\t2\t1\n",
        "\"player,row,column\"\n\"x,1,3\"\n\"o,2,1\"\n",
        ",,,\n,x,1,3\n,o,2,1\n",
        "Club final\nRound 1, board 2\n\nPlayer,Row,Column\nx,1,3\no,2,1\n",
        "move\tcolumn\trow\tplayer\tnote\n1\t3\t1\tx\tbold, this\n2\t1\t2\to\n",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_reads_as(files[i], "x,1,3 o,2,1 ");
    }
}

TEST(a_bad_line_is_never_skipped)
{
    static const char *const cases[][2] = {
        {"x,1,1\nz,1,2\n", "x,1,1 2: the player must be x or o, not 'z'"},
        {"x,0,1\n", "1: the row must be 1, 2 or 3, not '0'"},
        {"x,1,1.5\n", "1: the column must be 1, 2 or 3, not '1.5'"},
        {"x,1,4294967297\n", "1: the column must be 1, 2 or 3, not '4294967297'"},
        {"x,,1\n", "1: the row must be 1, 2 or 3, not ''"},
        {"x,1,1,1\n", "1: expected player,row,column such as x,1,3, not 'x,1,1,1'"},
        {"Final\nx,1,1\n", "1: expected player,row,column such as x,1,3, not 'Final'"},
        {"x 1 1\nplayer,row,column\n", "1: expected player,row,column such as x,1,3, not 'x 1 1'"},
        {"x,4,1\nplayer,row,column\n", "1: the row must be 1, 2 or 3, not '4'"},
        {"x,1,1\nplayer,row,column\n", "x,1,1 2: the player must be x or o, not 'player'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_reads_as(cases[i][0], cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spreadsheet_files_give_the_same_moves),
        cmocka_unit_test(a_bad_line_is_never_skipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
