/* The checks of tttreplay: its output for a few files, and the shape of its source. */
#include <string.h>

#include "board/text.h"
#include "judge/difference.h"
#include "judge/finding.h"
#include "judge/source.h"

enum {
    EXAMPLE = CHECK_STARTS + 1,
    BOARDS,
    DIVIDERS,
    TOTAL,
    EITHER_FIRST,
    FULL_GAME,
    LAST_LINE,
    SHORT_FILES,
    PATH,
    PRINT_BOARD,
    PRINT_DIVIDER,
    ARRAY,
    CLOSED,
    CHECK_COUNT
};

static const Check CHECKS[CHECK_COUNT] = {
    STARTS_CHECK,
    [EXAMPLE] = {"example", "The output for examples/game.txt is exact", 10, false},
    [BOARDS] = {"boards", "Each board shows the moves so far, in their rows and columns", 15,
                false},
    [DIVIDERS] = {"dividers", "Six hyphens stand between boards, and nowhere else", 10, false},
    [TOTAL] = {"total", "The last line gives the number of moves", 10, false},
    [EITHER_FIRST] = {"o-first", "A game that o starts is shown as it was played", 5, false},
    [FULL_GAME] = {"full-game", "A game of nine moves is shown whole", 5, false},
    [LAST_LINE] = {"last-line", "A last line with no newline is a move too", 5, false},
    [SHORT_FILES] = {"short-files", "A file of one move, and an empty one, are shown right", 5,
                     false},
    [PATH] = {"path", "The file that is opened is exactly the one named", 5, false},
    [PRINT_BOARD] = {"print-board", "A function named printBoard is defined and called", 7, true},
    [PRINT_DIVIDER] = {"print-divider", "A function named printDivider is defined and called", 6,
                       true},
    [ARRAY] = {"2d-array", "The board is a two-dimensional array", 6, true},
    [CLOSED] = {"file-closed", "The file is closed before the program ends", 6, true},
};

/* A check that looks at one kind of line keeps its points when the mistake is in another. */
typedef enum { BOARD_LINES = 1, DIVIDER_LINES = 2, TOTAL_LINES = 4, ALL_LINES = 7 } Lines;

typedef struct {
    int check;
    Lines lines;
    const char *advice;
} Aspect;

static const char DIVIDER[] = "------";
static const char SIDEWAYS[] = "x,1,2\no,3,1\nx,2,3\no,1,3\n";
static const char FULL[] = "x,2,2\no,1,1\nx,1,2\no,3,2\nx,2,1\no,2,3\nx,1,3\no,3,1\nx,3,3\n";

static void write_right_output(Buffer *out, const char *moves)
{
    char board[] = ". . .\n. . .\n. . .\n";
    int count = 0;
    for (TextLine line; text_next_line(&moves, &line); count++) {
        board[(line.text[2] - '1') * 6 + (line.text[4] - '1') * 2] = line.text[0];
        buffer_printf(out, "%s%s%s", count > 0 ? DIVIDER : "", count > 0 ? "\n" : "", board);
    }
    buffer_printf(out, "Total moves: %d\n", count);
}

static Lines kind_of(const char *line)
{
    if (line[strspn(line, "xoXO. \t\r")] == '\0') {
        return BOARD_LINES;
    }
    return line[strspn(line, "-=_ \t\r")] == '\0' ? DIVIDER_LINES : TOTAL_LINES;
}

/* Dividers are judged by where they stand, so the boards between them are kept as blanks. */
static void keep_lines(Buffer *out, const Buffer *text, Lines kept)
{
    const char *cursor = buffer_text(text);
    for (TextLine line; text_next_line(&cursor, &line);) {
        const bool is_blank = line.text[strspn(line.text, " \t\r")] == '\0';
        if (!is_blank && kind_of(line.text) == kept) {
            buffer_printf(out, "%s\n", line.text);
        } else if (!is_blank && kept == DIVIDER_LINES && kind_of(line.text) == BOARD_LINES) {
            buffer_add(out, "(a row)\n");
        }
    }
}

static bool differs(const Buffer *expected, const Buffer *printed, Lines lines)
{
    Buffer wanted = {0}, given = {0}, unused = {0};
    keep_lines(&wanted, expected, lines);
    keep_lines(&given, printed, lines);
    const bool is_whole = lines == ALL_LINES;
    const bool result = difference_explain(&unused, "", is_whole ? expected : &wanted,
                                           is_whole ? printed : &given, true);
    buffer_free(&wanted);
    buffer_free(&given);
    buffer_free(&unused);
    return result;
}

static void compare(Conversation *talk, const char *moves, Aspect aspect)
{
    Buffer expected = {0}, difference = {0};
    write_right_output(&expected, moves);
    /* A crash at the very end spares the checks of one kind of line. */
    const bool ended_badly = aspect.lines == ALL_LINES && conversation_broke_down(talk);
    if (ended_badly || differs(&expected, &talk->output, aspect.lines)) {
        difference_explain(&difference, "The output", &expected, &talk->output, true);
        buffer_truncate(&expected, expected.length - !expected.failed);
        finding_fail(talk, aspect.check, buffer_text(&expected), "%s%s", buffer_text(&difference),
                     talk->output.length > 0 ? aspect.advice
                     : talk->running.is_alive
                         ? "The program waits for typing. The file's name is in argv[1]."
                         : "The program printed nothing. Did it open the file in argv[1]?");
    }
    buffer_free(&expected);
    buffer_free(&difference);
}

static void replay(Conversation *talk, const char *path, const char *moves, Aspect aspect)
{
    conversation_reset(talk);
    conversation_file(talk, path, moves);
    conversation_start(talk, path);
    conversation_let_end(talk);
    /* The final newline is forgiven, so no note should point at it. */
    if (talk->output.length > 0 && talk->output.bytes[talk->output.length - 1] != '\n') {
        buffer_add_char(&talk->output, '\n');
    }
    compare(talk, moves, aspect);
    tree_remove(conversation_path(talk, path).text);
}

/* Those who leave files open are reported by the shim, as the program ends. */
static void check_closed(Conversation *talk)
{
    static const char expected[] =
        "The file is closed, with fclose or by an ifstream's destructor.";
    if (talk->running.left_file_open) {
        finding_fail(talk, CLOSED, expected,
                     "The file was still open when the program ended. Close it after the last "
                     "line is read, before main returns or exit is called.");
    } else if (talk->output.length == 0 || conversation_broke_down(talk)) {
        finding_fail(talk, CLOSED, expected, "The program did not get as far as reading it.");
    }
}

static void check_output(Conversation *talk)
{
    static const char first[] = "Make your output match the expected one, line for line.";
    replay(talk, "game.txt", "x,1,1\no,2,2\nx,1,2\no,3,2\nx,1,3\n",
           (Aspect){EXAMPLE, ALL_LINES, first});
    check_closed(talk);
    replay(talk, "game.txt", SIDEWAYS,
           (Aspect){BOARDS, BOARD_LINES,
                    "Print one board after each move. The row comes before the column, and both "
                    "count from 1, while an array counts from 0."});
    compare(
        talk, SIDEWAYS,
        (Aspect){DIVIDERS, DIVIDER_LINES,
                 "Print six hyphens before every board but the first, and none after the last."});
    compare(talk, SIDEWAYS,
            (Aspect){TOTAL, TOTAL_LINES,
                     "Count each line that was read, once, and print no other words. A loop on "
                     "feof or eof runs once too often."});
    replay(talk, "game.txt", "o,2,2\nx,1,1\no,3,3\n",
           (Aspect){EITHER_FIRST, BOARD_LINES, "Take the player from each line of the file."});
    replay(talk, "game.txt", FULL, (Aspect){FULL_GAME, ALL_LINES, first});
    replay(talk, "game.txt", "x,3,3\no,1,1\nx,2,2",
           (Aspect){LAST_LINE, BOARD_LINES,
                    "This file's last line has no newline, and is still a move. Test whether the "
                    "read worked, not whether the end of the file was reached."});
    replay(talk, "game.txt", "x,2,2\n", (Aspect){SHORT_FILES, ALL_LINES, first});
    replay(talk, "game.txt", "", (Aspect){SHORT_FILES, ALL_LINES, first});
    replay(
        talk, "Saved Games/final round.ttt", "x,1,1\no,2,2\n",
        (Aspect){PATH, BOARD_LINES, "Open argv[1] just as it is: add nothing, and cut nothing."});
}

static void check_function(Conversation *talk, const Source *source, int check, const char *name)
{
    if (!source_defines_function(source, name)) {
        finding_fail_plainly(talk, check, CHECKS[check].title,
                             "No function is named %s. Capital letters matter.", name);
    } else if (!source_calls(source, name)) {
        finding_fail_plainly(talk, check, CHECKS[check].title,
                             "%s is never called. Let it do the printing.", name);
    }
}

static bool judge(const Candidate *candidate, Finding findings[], Error *error)
{
    Conversation talk = conversation_open(candidate, findings, error);
    check_output(&talk);
    Source source = {0};
    if (talk.ok && candidate->source != NULL) {
        talk.ok = source_read(&source, candidate->source, error);
        check_function(&talk, &source, PRINT_BOARD, "printBoard");
        check_function(&talk, &source, PRINT_DIVIDER, "printDivider");
        if (!source_has_grid(&source)) {
            finding_fail_plainly(&talk, ARRAY, "A board declared like char board[3][3].",
                                 "The code has no such array. Keep the board in one, and set "
                                 "its squares as board[row][column].");
        }
    }
    source_free(&source);
    return conversation_close(&talk);
}

const Assignment TTTREPLAY_CHECKS = {"tttreplay", CHECKS, CHECK_COUNT, judge, NULL};
