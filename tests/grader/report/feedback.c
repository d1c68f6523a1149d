#include "report/feedback.h"

#include "board/color.h"
#include "board/escape.h"
#include "board/text.h"

static void write_total(Buffer *out, Total total)
{
    buffer_printf(out, "%s of %s", rubric_points(total.points).text,
                  rubric_points(total.out_of).text);
}

static void write_criterion(Buffer *out, const Criterion *criterion, Score score, bool color)
{
    static const char *const WORDS[] = {"PASS", "FAIL", "NOT JUDGED"};
    const bool passed = score.verdict == VERDICT_PASSED;
    color_add(out, color, passed ? COLOR_GREEN : COLOR_BOLD ";" COLOR_RED, WORDS[score.verdict]);
    buffer_add_char(out, ' ');
    escape_terminal(out, criterion->name);
    buffer_add(out, " (");
    write_total(out, (Total){score.points, criterion->points});
    buffer_printf(out, "%s): %s\n", criterion->is_hidden ? ", hidden" : "", criterion->title);
    result_write_lines(out, "     ", score.explanation);
    buffer_add(out, passed ? "" : "\n");
}

void feedback_write(Buffer *out, const Marks *marks, size_t student, Audience audience, bool color)
{
    const Rubric *rubric = &marks->rubric;
    const Buffer *result = &marks->results[student];
    const bool is_marked = result_status(result) == RESULT_MARKED;
    buffer_printf(out, FEEDBACK_START "%s for ", rubric->assignment->name);
    escape_terminal(out, marks_upload(marks, student)->student.text);
    buffer_add(out, "\n\n");
    result_write_notes(out, result);
    buffer_add_char(out, '\n');
    Total hidden = {0};
    for (size_t i = 0; is_marked && i < rubric->count; i++) {
        const Score score = result_score(result, rubric, i);
        if (score.counts && rubric->criteria[i].is_hidden && audience == FOR_STUDENT) {
            hidden.points += score.points;
            hidden.out_of += rubric->criteria[i].points;
        } else if (score.counts) {
            write_criterion(out, &rubric->criteria[i], score, color);
        }
    }
    buffer_add(out, text_ends_with(buffer_text(out), "\n\n") ? "" : "\n");
    if (hidden.out_of > 0) {
        buffer_add(out, "Hidden checks: ");
        write_total(out, hidden);
        buffer_add_char(out, '\n');
    }
    buffer_add(out, "Mark: ");
    write_total(out, result_total(result, rubric));
    buffer_printf(out, is_marked ? "\n" : " (%s)\n", result_status_name(result));
}
