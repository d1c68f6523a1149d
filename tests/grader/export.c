#include "export.h"

#include "board/escape.h"

static void write_row(Buffer *out, const Marking *marking, size_t submission)
{
    const size_t total = marking->suite->count;
    const size_t score = marking_score(marking, submission);
    Buffer failures = {0};
    for (size_t test = 0; test < total; test++) {
        if (!marking_mark(marking, submission, test)->passed) {
            buffer_add(&failures, failures.length > 0 ? " " : "");
            buffer_add(&failures, case_name(&marking->suite->cases[test]));
        }
    }
    escape_csv(out, marking->submissions[submission]);
    buffer_printf(out, ",%zu,%zu,%zu,", score, total - score, total);
    escape_csv(out, buffer_text(&failures));
    buffer_add_char(out, '\n');
    out->failed |= failures.failed;
    buffer_free(&failures);
}

void export_csv(Buffer *out, const Marking *marking)
{
    buffer_add(out, "submission,passed,failed,total,failed_cases\n");
    for (size_t submission = 0; submission < marking->submission_count; submission++) {
        write_row(out, marking, submission);
    }
}

static void write_test(Buffer *out, const Marking *marking, size_t submission, size_t test)
{
    const Mark *mark = marking_mark(marking, submission, test);
    const char *name = case_name(&marking->suite->cases[test]);
    buffer_add(out, "  {\"name\": ");
    escape_json(out, marking->submission_count == 1
                         ? name
                         : folder_join(marking->submissions[submission], name).text);
    buffer_printf(out, ", \"score\": %d, \"max_score\": 1, \"status\": \"%s\", \"output\": ",
                  mark->passed ? 1 : 0, mark->passed ? "passed" : "failed");
    escape_json(out, buffer_text(&mark->explanation));
    buffer_add(out, ", \"visibility\": \"visible\"}");
}

void export_gradescope(Buffer *out, const Marking *marking)
{
    buffer_add(out, "{\"tests\": [");
    for (size_t submission = 0; submission < marking->submission_count; submission++) {
        for (size_t test = 0; test < marking->suite->count; test++) {
            buffer_add(out, submission + test > 0 ? ",\n" : "\n");
            write_test(out, marking, submission, test);
        }
    }
    buffer_add(out, "\n]}\n");
}
