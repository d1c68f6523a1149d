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

/* It is of the marked submissions alone, whose number it returns. */
static size_t write_spread(Buffer *out, const Marks *marks)
{
    double *percents = calloc(marks->roster.count, sizeof *percents);
    out->failed |= percents == NULL;
    size_t count = 0;
    double sum = 0;
    for (size_t i = 0; percents != NULL && i < marks->roster.count; i++) {
        const Total total = result_total(&marks->results[i], &marks->rubric);
        if (result_status(&marks->results[i]) == RESULT_MARKED) {
            percents[count] =
                total.out_of > 0 ? 100.0 * (double)total.points / (double)total.out_of : 100;
            sum += percents[count++];
        }
    }
    buffer_printf(out, "\nMarked %zu of %zu submission%s", count, marks->roster.count,
                  text_plural(marks->roster.count));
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

static void write_most_failed(Buffer *out, const Marks *marks, size_t marked)
{
    enum { MOST_SHOWN = 5 };
    const Rubric *rubric = &marks->rubric;
    size_t *failures = calloc(rubric->count, sizeof *failures);
    out->failed |= failures == NULL;
    for (size_t student = 0; failures != NULL && student < marks->roster.count; student++) {
        const Buffer *result = &marks->results[student];
        for (size_t i = 0; result_status(result) == RESULT_MARKED && i < rubric->count; i++) {
            const Score score = result_score(result, rubric, i);
            failures[i] += score.counts && score.verdict == VERDICT_FAILED;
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

void summary_write(Buffer *out, const Marks *marks, bool color)
{
    write_students(out, marks, color);
    write_most_failed(out, marks, write_spread(out, marks));
}
