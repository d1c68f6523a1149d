#include "mark/report.h"

#include <stdlib.h>

#include "board/array.h"
#include "board/color.h"
#include "board/escape.h"
#include "board/text.h"
#include "board/utf8.h"

static const Upload *latest_upload(const Marking *marking, size_t student)
{
    const Student *found = &marking->roster.students[student];
    return &found->uploads[found->count - 1];
}

static void write_total(Buffer *out, Total total)
{
    buffer_printf(out, "%s of %s", rubric_points(total.points).text,
                  rubric_points(total.out_of).text);
}

static void write_criterion(Buffer *out, const Criterion *criterion, Score score, bool color)
{
    color_add(out, color, score.passed ? COLOR_GREEN : COLOR_BOLD ";" COLOR_RED,
              score.passed ? "PASS" : "FAIL");
    buffer_add_char(out, ' ');
    escape_terminal(out, criterion->name);
    buffer_add(out, " (");
    write_total(out, (Total){score.points, criterion->points});
    buffer_printf(out, "%s): %s\n", criterion->is_hidden ? ", hidden" : "", criterion->title);
    result_write_lines(out, "     ", score.explanation);
    buffer_add(out, score.passed ? "" : "\n");
}

void report_feedback(Buffer *out, const Marking *marking, size_t student, Audience audience,
                     bool color)
{
    const Rubric *rubric = &marking->rubric;
    const Buffer *result = &marking->jobs.results[student];
    const bool is_marked = result_status(result) == RESULT_MARKED;
    buffer_printf(out, REPORT_FEEDBACK_START "%s for ", rubric->assignment->name);
    escape_terminal(out, latest_upload(marking, student)->student.text);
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

static void write_students(Buffer *out, const Marking *marking, bool color)
{
    size_t width = 0;
    for (size_t i = 0; i < marking->roster.count; i++) {
        const size_t needed = utf8_width(latest_upload(marking, i)->student.text);
        width = needed > width ? needed : width;
    }
    for (size_t i = 0; i < marking->roster.count; i++) {
        const Buffer *result = &marking->jobs.results[i];
        const Total total = result_total(result, &marking->rubric);
        escape_column(out, latest_upload(marking, i)->student.text, width);
        buffer_printf(out, " %5s of %s", rubric_points(total.points).text,
                      rubric_points(total.out_of).text);
        if (result_status(result) != RESULT_MARKED) {
            buffer_add(out, "  ");
            color_add(out, color, COLOR_BOLD ";" COLOR_RED, result_status_name(result));
        }
        buffer_add(out, latest_upload(marking, i)->is_late ? "  late\n" : "\n");
    }
}

static int compare_numbers(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void write_bars(Buffer *out, const double percents[], size_t count)
{
    enum { BANDS = 11, LONGEST_BAR = 50 };
    size_t students[BANDS] = {0};
    size_t most = LONGEST_BAR;
    for (size_t i = 0; i < count; i++) {
        const size_t now = ++students[(size_t)percents[i] / 10];
        most = now > most ? now : most;
    }
    for (int band = BANDS - 1; band >= 0; band--) {
        if (band == BANDS - 1) {
            buffer_add(out, "    100%");
        } else {
            buffer_printf(out, "  %2d-%2d%%", band * 10, band * 10 + 9);
        }
        buffer_printf(out, " %4zu ", students[band]);
        buffer_repeat(out, "#", (students[band] * LONGEST_BAR + most - 1) / most);
        buffer_end_line(out);
    }
}

/* It is of the marked submissions alone, whose number it returns. */
static size_t write_spread(Buffer *out, const Marking *marking)
{
    double *percents = calloc(marking->roster.count, sizeof *percents);
    out->failed |= percents == NULL;
    size_t count = 0;
    double sum = 0;
    for (size_t i = 0; percents != NULL && i < marking->roster.count; i++) {
        const Total total = result_total(&marking->jobs.results[i], &marking->rubric);
        if (result_status(&marking->jobs.results[i]) == RESULT_MARKED) {
            percents[count] =
                total.out_of > 0 ? 100.0 * (double)total.points / (double)total.out_of : 100;
            sum += percents[count++];
        }
    }
    buffer_printf(out, "\nMarked %zu of %zu submission%s", count, marking->roster.count,
                  text_plural(marking->roster.count));
    if (count > 0) {
        qsort(percents, count, sizeof *percents, compare_numbers);
        buffer_printf(out, ": lowest %.0f%%, median %.0f%%, mean %.0f%%, highest %.0f%%.\n",
                      percents[0], (percents[(count - 1) / 2] + percents[count / 2]) / 2,
                      sum / (double)count, percents[count - 1]);
        write_bars(out, percents, count);
    } else {
        buffer_add(out, ".\n");
    }
    free(percents);
    return count;
}

static void write_most_failed(Buffer *out, const Marking *marking, size_t marked)
{
    enum { MOST_SHOWN = 5 };
    const Rubric *rubric = &marking->rubric;
    size_t *failures = calloc(rubric->count, sizeof *failures);
    out->failed |= failures == NULL;
    for (size_t student = 0; failures != NULL && student < marking->roster.count; student++) {
        const Buffer *result = &marking->jobs.results[student];
        for (size_t i = 0; result_status(result) == RESULT_MARKED && i < rubric->count; i++) {
            const Score score = result_score(result, rubric, i);
            failures[i] += score.counts && !score.passed;
        }
    }
    for (int shown = 0; failures != NULL && shown < MOST_SHOWN; shown++) {
        size_t worst = 0;
        for (size_t i = 0; i < rubric->count; i++) {
            worst = failures[i] > failures[worst] ? i : worst;
        }
        if (failures[worst] > 0) {
            buffer_add(out, shown == 0 ? "\nThe checks that most students failed:\n" : "");
            buffer_printf(out, "%5zu of %zu  ", failures[worst], marked);
            escape_terminal(out, rubric->criteria[worst].name);
            buffer_printf(out, ": %s\n", rubric->criteria[worst].title);
        }
        failures[worst] = 0;
    }
    free(failures);
}

void report_class(Buffer *out, const Marking *marking, bool color)
{
    write_students(out, marking, color);
    write_most_failed(out, marking, write_spread(out, marking));
}

static void write_row(Buffer *out, const Marking *marking, size_t student)
{
    const Upload *upload = latest_upload(marking, student);
    const Buffer *result = &marking->jobs.results[student];
    const Total total = result_total(result, &marking->rubric);
    escape_csv(out, upload->student.text);
    buffer_printf(out, ",%s,%s,%s,", rubric_points(total.points).text,
                  rubric_points(total.out_of).text, result_status_name(result));
    escape_csv(out, upload->id);
    buffer_add(out, upload->is_late ? ",yes" : upload->system == SYSTEM_CANVAS ? ",no" : ",");
    for (size_t i = 0; i < marking->rubric.count; i++) {
        const Score score = result_score(result, &marking->rubric, i);
        if (!marking->rubric.criteria[i].is_dropped) {
            buffer_printf(out, ",%s", score.counts ? rubric_points(score.points).text : "");
        }
    }
    buffer_add_char(out, '\n');
}

void report_csv(Buffer *out, const Marking *marking)
{
    buffer_add(out, "student,points,out_of,status,id,late");
    for (size_t i = 0; i < marking->rubric.count; i++) {
        if (!marking->rubric.criteria[i].is_dropped) {
            buffer_add_char(out, ',');
            escape_csv(out, marking->rubric.criteria[i].name);
        }
    }
    buffer_add_char(out, '\n');
    for (size_t student = 0; student < marking->roster.count; student++) {
        write_row(out, marking, student);
    }
}

static void write_test(Buffer *out, const char *prefix, const Criterion *criterion, Score score)
{
    Buffer text = {0};
    buffer_printf(&text, "%s%s: %s", prefix, criterion->name, criterion->title);
    buffer_add(out, text_ends_with(buffer_text(out), "[") ? "\n  {\"name\": " : ",\n  {\"name\": ");
    escape_json(out, buffer_text(&text));
    buffer_printf(out, ", \"score\": %s, \"max_score\": %s, \"status\": \"%s\", \"output\": ",
                  rubric_points(score.points).text, rubric_points(criterion->points).text,
                  score.passed ? "passed" : "failed");
    escape_json(out, score.explanation);
    buffer_printf(out, ", \"visibility\": \"%s\"}", criterion->is_hidden ? "hidden" : "visible");
    out->failed |= text.failed;
    buffer_free(&text);
}

void report_gradescope(Buffer *out, const Marking *marking)
{
    Buffer notes = {0};
    long points = 0;
    buffer_add(out, "{\"tests\": [");
    for (size_t student = 0; student < marking->roster.count; student++) {
        const Buffer *result = &marking->jobs.results[student];
        const Path prefix = marking->roster.count > 1
                                ? path_join(latest_upload(marking, student)->student.text, "")
                                : (Path){""};
        for (size_t i = 0; i < marking->rubric.count; i++) {
            const Score score = result_score(result, &marking->rubric, i);
            if (score.counts) {
                write_test(out, prefix.text, &marking->rubric.criteria[i], score);
            }
        }
        points += result_total(result, &marking->rubric).points;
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
