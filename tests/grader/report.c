#include "report.h"

#include <string.h>

#include "board/color.h"
#include "board/escape.h"
#include "board/terminal.h"

void report_progress(size_t done, size_t total)
{
    if (!terminal_is_capable(stderr)) {
        return;
    }
    if (done < total) {
        fprintf(stderr, "\rMarking: %zu of %zu runs (%zu%%)", done, total, done * 100 / total);
    } else {
        fputs("\r\033[K", stderr);
    }
}

static void write_heading(Buffer *out, bool passed, const char *word, const char *name, bool color)
{
    color_add(out, color, passed ? COLOR_GREEN : COLOR_BOLD ";" COLOR_RED, passed ? word : "FAIL");
    buffer_add_char(out, ' ');
    escape_terminal(out, name);
}

static void write_indented(Buffer *out, const char *lines)
{
    while (*lines != '\0') {
        const size_t length = strcspn(lines, "\n") + 1;
        buffer_add(out, "     ");
        buffer_add_bytes(out, lines, length);
        lines += length;
    }
}

static void write_cases(Buffer *out, const Marking *marking, bool color)
{
    for (size_t test = 0; test < marking->suite->count; test++) {
        const Mark *mark = marking_mark(marking, 0, test);
        const Case *tried = &marking->suite->cases[test];
        if (marking->records) {
            write_heading(out, mark->passed, "Recorded in", tried->folder.text, color);
        } else {
            write_heading(out, mark->passed, "PASS", case_name(tried), color);
        }
        buffer_add_char(out, '\n');
        write_indented(out, buffer_text(&mark->explanation));
    }
}

static void write_submission(Buffer *out, const Marking *marking, size_t submission, bool color)
{
    const size_t total = marking->suite->count;
    const size_t score = marking_score(marking, submission);
    write_heading(out, score == total, "PASS", marking->submissions[submission], color);
    buffer_printf(out, ": %zu of %zu\n", score, total);
    for (size_t test = 0; test < total; test++) {
        const Mark *mark = marking_mark(marking, submission, test);
        if (!mark->passed) {
            buffer_add(out, "     first failure: ");
            escape_terminal(out, case_name(&marking->suite->cases[test]));
            buffer_add_char(out, '\n');
            write_indented(out, buffer_text(&mark->explanation));
            return;
        }
    }
}

bool report_write(Buffer *out, const Marking *marking, bool color)
{
    size_t passed = 0;
    size_t perfect = 0;
    for (size_t submission = 0; submission < marking->submission_count; submission++) {
        passed += marking_score(marking, submission);
        perfect += marking_score(marking, submission) == marking->suite->count;
    }
    if (marking->submission_count == 1) {
        write_cases(out, marking, color);
    } else {
        for (size_t submission = 0; submission < marking->submission_count; submission++) {
            write_submission(out, marking, submission, color);
        }
        buffer_printf(out, "Full marks: %zu of %zu submissions. Their cases in all:\n", perfect,
                      marking->submission_count);
    }
    const size_t failed = marking->submission_count * marking->suite->count - passed;
    buffer_printf(out, "%zu %s, %zu failed\n", passed, marking->records ? "recorded" : "passed",
                  failed);
    return failed == 0;
}
