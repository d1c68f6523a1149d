#include "report/gradescope.h"

#include "board/escape.h"
#include "board/text.h"

void gradescope_begin(Buffer *out)
{
    buffer_add(out, GRADESCOPE_START);
}

void gradescope_add_test(Buffer *out, const GradescopeTest *test)
{
    buffer_add(out, text_ends_with(buffer_text(out), "[") ? "\n  {\"name\": " : ",\n  {\"name\": ");
    escape_json(out, test->name);
    buffer_printf(out, ", \"score\": %s, \"max_score\": %s, \"status\": \"%s\", \"output\": ",
                  rubric_points(test->passed ? test->worth : 0).text,
                  rubric_points(test->worth).text, test->passed ? "passed" : "failed");
    escape_json(out, test->output);
    buffer_printf(out, ", \"visibility\": \"%s\"}", test->is_hidden ? "hidden" : "visible");
}

void gradescope_end(Buffer *out)
{
    buffer_add(out, "\n]}\n");
}

static void add_criterion(Buffer *out, const char *prefix, const Criterion *criterion, Score score)
{
    Buffer name = {0};
    buffer_printf(&name, "%s%s: %s", prefix, criterion->name, criterion->title);
    const GradescopeTest test = {.name = buffer_text(&name),
                                 .passed = score.verdict == VERDICT_PASSED,
                                 .worth = criterion->points,
                                 .is_hidden = criterion->is_hidden,
                                 .output = score.explanation};
    gradescope_add_test(out, &test);
    out->failed |= name.failed;
    buffer_free(&name);
}

void gradescope_write(Buffer *out, const Marks *marks)
{
    Buffer notes = {0};
    long points = 0;
    gradescope_begin(out);
    for (size_t student = 0; student < marks->roster.count; student++) {
        const Buffer *result = &marks->results[student];
        const Path prefix = marks->roster.count > 1
                                ? path_join(marks_upload(marks, student)->student.text, "")
                                : (Path){""};
        for (size_t i = 0; i < marks->rubric.count; i++) {
            const Score score = result_score(result, &marks->rubric, i);
            if (score.counts) {
                add_criterion(out, prefix.text, &marks->rubric.criteria[i], score);
            }
        }
        points += result_total(result, &marks->rubric).points;
        result_write_lines(&notes, "", prefix.text);
        result_write_notes(&notes, result);
    }
    buffer_printf(out, "\n], \"score\": %s, \"output_format\": \"text\", \"output\": ",
                  rubric_points(points).text);
    escape_json(out, buffer_text(&notes));
    buffer_add(out, "}\n");
    out->failed |= notes.failed;
    buffer_free(&notes);
}
