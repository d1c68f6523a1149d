#include "report/summary.h"

#include <stdlib.h>

#include "board/color.h"
#include "board/escape.h"
#include "board/text.h"
#include "board/utf8.h"

static void write_students(Buffer *out, const Marks *marks, bool color)
{
    size_t width = 0;
    for (size_t i = 0; i < marks->roster.count; i++) {
        const size_t needed = utf8_width(marks_upload(marks, i)->student.text);
        width = needed > width ? needed : width;
    }
    for (size_t i = 0; i < marks->roster.count; i++) {
        const Buffer *result = &marks->results[i];
        const Total total = result_total(result, &marks->rubric);
        escape_column(out, marks_upload(marks, i)->student.text, width);
        buffer_printf(out, " %5s of %s", rubric_points(total.points).text,
                      rubric_points(total.out_of).text);
        if (result_status(result) != RESULT_MARKED) {
            buffer_add(out, "  ");
            color_add(out, color, COLOR_BOLD ";" COLOR_RED, result_status_name(result));
        }
        buffer_add(out, marks_upload(marks, i)->is_late ? "  late\n" : "\n");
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

/* Gives the students' percentages in order, and returns their number. */
static size_t find_percents(double percents[], const Marks *marks, bool has_unmarked)
{
    size_t count = 0;
    for (size_t i = 0; i < marks->roster.count; i++) {
        const Total total = result_total(&marks->results[i], &marks->rubric);
        if (result_status(&marks->results[i]) == RESULT_MARKED) {
            percents[count++] =
                total.out_of > 0 ? 100.0 * (double)total.points / (double)total.out_of : 100;
        } else if (has_unmarked) {
            percents[count++] = 0;
        }
    }
    qsort(percents, count, sizeof *percents, compare_numbers);
    return count;
}

static void write_averages(Buffer *out, const double percents[], size_t count)
{
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += percents[i];
    }
    buffer_printf(out, "median %.0f%%, mean %.0f%%",
                  (percents[(count - 1) / 2] + percents[count / 2]) / 2, sum / (double)count);
}

/* Returns the number of submissions that were marked. */
static size_t write_spread(Buffer *out, const Marks *marks)
{
    const size_t all = marks->roster.count;
    double *percents = calloc(all, sizeof *percents);
    out->failed |= percents == NULL;
    const size_t count = percents != NULL ? find_percents(percents, marks, false) : 0;
    buffer_printf(out, "Marked %zu of %zu submission%s", count, all, text_plural(all));
    if (count > 0) {
        buffer_printf(out, ": lowest %.0f%%, ", percents[0]);
        write_averages(out, percents, count);
        buffer_printf(out, ", highest %.0f%%.\n", percents[count - 1]);
        write_bars(out, percents, count);
    } else {
        buffer_add(out, ".\n");
    }
    if (count > 0 && count < all) {
        buffer_printf(out, "These figures leave out the %zu that could not be marked.\n",
                      all - count);
        buffer_printf(out, "All %zu, zeros included: ", all);
        write_averages(out, percents, find_percents(percents, marks, true));
        buffer_add(out, ".\n");
    }
    free(percents);
    return count;
}

static size_t count_failures(const Marks *marks, size_t criterion)
{
    size_t failures = 0;
    for (size_t i = 0; i < marks->roster.count; i++) {
        const Score score = result_score(&marks->results[i], &marks->rubric, criterion);
        failures += result_status(&marks->results[i]) == RESULT_MARKED && score.counts &&
                    score.verdict == VERDICT_FAILED;
    }
    return failures;
}

static void write_most_failed(Buffer *out, const Marks *marks, size_t marked)
{
    enum { MOST_SHOWN = 5 };
    const Rubric *rubric = &marks->rubric;
    size_t *failures = calloc(rubric->count, sizeof *failures);
    out->failed |= failures == NULL;
    for (size_t i = 0; failures != NULL && i < rubric->count; i++) {
        failures[i] = i == rubric->warnings || i == rubric->memory ? 0 : count_failures(marks, i);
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
            buffer_add(out, ": ");
            escape_terminal(out, rubric->criteria[worst].title);
            buffer_add_char(out, '\n');
        }
        failures[worst] = 0;
    }
    free(failures);
}

void summary_write_figures(Buffer *out, const Marks *marks)
{
    const size_t marked = write_spread(out, marks);
    write_most_failed(out, marks, marked);
    const size_t warned = count_failures(marks, marks->rubric.warnings);
    const size_t faulty = count_failures(marks, marks->rubric.memory);
    buffer_add(out, warned + faulty > 0 ? "\nStudents with findings in their feedback:\n" : "");
    if (warned > 0) {
        buffer_printf(out, "%5zu of %zu  warnings from the compiler\n", warned, marked);
    }
    if (faulty > 0) {
        buffer_printf(out, "%5zu of %zu  memory errors or leaks\n", faulty, marked);
    }
}

static void write_flagged(Buffer *out, const Marks *marks)
{
    const char *heading = "\nFlagged for review, so their marks are provisional:\n";
    for (size_t i = 0; i < marks->roster.count; i++) {
        const char *review = result_review(&marks->results[i], &marks->rubric);
        if (*review != '\0') {
            buffer_printf(out, "%s    ", heading);
            escape_terminal(out, marks_upload(marks, i)->student.text);
            buffer_add(out, ": ");
            escape_terminal(out, review);
            buffer_add_char(out, '\n');
            heading = "";
        }
    }
}

void summary_write(Buffer *out, const Marks *marks, bool color)
{
    write_students(out, marks, color);
    buffer_add_char(out, '\n');
    summary_write_figures(out, marks);
    write_flagged(out, marks);
}
