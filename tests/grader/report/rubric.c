#include "report/rubric.h"

#include <stdlib.h>
#include <string.h>

#include "assignments/own.h"
#include "board/fields.h"
#include "board/file.h"
#include "board/text.h"

enum { CASE_POINTS = 5, MOST_POINTS = 10000 };

/* Capitals matter, or a sheet's row "Total" would set the points of the check "total". */
static Criterion *find(const Rubric *rubric, const char *name)
{
    for (size_t i = 0; i < rubric->count; i++) {
        if (strcmp(rubric->criteria[i].name, name) == 0) {
            return &rubric->criteria[i];
        }
    }
    return NULL;
}

static bool refuse_name(const Rubric *rubric, const char *name, Error *error)
{
    Buffer names = {0};
    for (size_t i = 0; i < rubric->count; i++) {
        buffer_printf(&names, "%s%s", text_separator(i, rubric->count, " or "),
                      rubric->criteria[i].name);
    }
    error_set(error, "no check is named '%s'; expected %s", escape_excerpt(name).text,
              buffer_text(&names));
    buffer_free(&names);
    return false;
}

/* Reads 7, 2.5 or 2,50. */
static bool read_points(const char *word, long *points)
{
    long unit = RUBRIC_POINT;
    bool is_fraction = false;
    *points = 0;
    for (const char *c = word; *c != '\0' && *points <= (long)MOST_POINTS * RUBRIC_POINT; c++) {
        if (!is_fraction && (*c == '.' || *c == ',')) {
            is_fraction = true;
        } else if (!text_is_digit(*c) || unit == 1) {
            return false;
        } else {
            unit /= is_fraction ? 10 : 1;
            *points = *points * (is_fraction ? 1 : 10) + (*c - '0') * unit;
        }
    }
    return strpbrk(word, "0123456789") != NULL && *points <= (long)MOST_POINTS * RUBRIC_POINT;
}

static bool apply_words(Criterion *criterion, char *words, int *numbers, Error *error)
{
    for (const char *word = NULL; (word = text_next_word(&words)) != NULL;) {
        if (text_is_one_of(word, "drop|dropped")) {
            criterion->is_dropped = true;
        } else if (text_is_one_of(word, "hide|hidden")) {
            criterion->is_hidden = true;
        } else if (!read_points(word, &criterion->points)) {
            return error_set(error, "expected points from 0 to %d, drop or hidden, not '%s'",
                             MOST_POINTS, escape_excerpt(word).text);
        } else if (++*numbers > 1) {
            return error_set(error, "expected one number of points, such as 2.5, not two");
        }
    }
    return true;
}

static bool apply_libboard(Rubric *rubric, const char *rest, Error *error)
{
    rubric->forbids_libboard = text_starts_with(rest + strspn(rest, " \t,;\""), "drop");
    return rubric->forbids_libboard ||
           error_set(error, "expected drop after libboard, which has no points");
}

/* A line is a check's name and what to do with it, as a spreadsheet's cells or as plain words. */
static bool apply_line(Rubric *rubric, char *line, Error *error)
{
    for (char *hash = strchr(line, '#'); hash != NULL; hash = strchr(hash + 1, '#')) {
        if (hash == line || text_is_space(hash[-1]) || hash[-1] == '"') {
            hash[hash > line ? -1 : 0] = '\0';
        }
    }
    line = text_trim(line);
    if (fields_is_blank_row(line)) {
        return true;
    }
    line += strspn(line, ",;"); /* empty columns */
    const char separator = fields_separator(line);
    const bool has_cells = strchr(line, separator) != NULL;
    const char *name = has_cells ? fields_next(&line, separator) : text_next_word(&line);
    Criterion *criterion = find(rubric, name);
    if (criterion == NULL && text_same(name, "libboard")) {
        return apply_libboard(rubric, line != NULL ? line : "", error);
    }
    if (criterion == NULL) {
        return text_same(name, "check") || refuse_name(rubric, name, error); /* a header */
    }
    if (line == NULL || line[strspn(line, " \t,;\"")] == '\0') {
        return error_set(error, "expected points, drop or hidden after %s", name);
    }
    int numbers = 0;
    bool ok = true;
    for (char *cell = NULL; ok && (cell = fields_next(&line, separator)) != NULL;) {
        ok = apply_words(criterion, cell, &numbers, error);
    }
    return ok;
}

static bool apply_file(Rubric *rubric, const char *path, Error *error)
{
    LineReader *reader = reader_open(path, error);
    char *line = NULL;
    ReadStatus status = READ_OK;
    while (reader != NULL && (status = reader_next(reader, &line, error)) == READ_OK &&
           (apply_line(rubric, line, error) || reader_blame(reader, error))) {
    }
    reader_close(reader);
    return status == READ_END;
}

static bool add_case(Rubric *rubric, const Case *test, Error *error)
{
    if (find(rubric, case_name(test)) != NULL) {
        error_set(error, "another check has this case's name; rename its folder");
        return error_at(error, test->folder.text, 0);
    }
    const char *title =
        test->title.length > 0 ? test->title.bytes : "Prints what this case expects";
    rubric->criteria[rubric->count++] = (Criterion){.name = case_name(test),
                                                    .title = title,
                                                    .points = CASE_POINTS * RUBRIC_POINT,
                                                    .test = test};
    return true;
}

/* A case that is older than this check keeps its name. Returns where the check stands. */
static size_t add_common(Rubric *rubric, const char *name, const char *other_name,
                         const char *title)
{
    rubric->criteria[rubric->count] =
        (Criterion){.name = find(rubric, name) == NULL ? name : other_name,
                    .title = title,
                    .needs_source = true,
                    .is_common = true};
    return rubric->count++;
}

static bool add_criteria(Rubric *rubric, Error *error)
{
    enum { COMMON_COUNT = 2 };
    const Assignment *assignment = rubric->assignment;
    rubric->count = 0;
    rubric->criteria =
        calloc(assignment->check_count + rubric->suite.count + COMMON_COUNT, sizeof(Criterion));
    if (rubric->criteria == NULL) {
        return error_no_memory(error);
    }
    for (size_t i = 0; i < assignment->check_count; i++) {
        const Check *check = &assignment->checks[i];
        rubric->criteria[rubric->count++] = (Criterion){.name = check->name,
                                                        .title = check->title,
                                                        .points = check->points * RUBRIC_POINT,
                                                        .needs_source = check->needs_source};
    }
    for (size_t i = 0; i < rubric->suite.count; i++) {
        if (!add_case(rubric, &rubric->suite.cases[i], error)) {
            return false;
        }
    }
    rubric->warnings = add_common(rubric, "warnings", "compiler-warnings",
                                  "The compiler finds nothing to warn of");
    rubric->memory = add_common(rubric, "memory", "memory-errors",
                                "No memory is overrun, used after it is freed, or leaked");
    return true;
}

bool rubric_load(Rubric *rubric, const Assignment *assignment, const char *path, const char *cases,
                 Error *error)
{
    *rubric = (Rubric){.assignment = assignment};
    const bool is_own = assignment->folder != NULL;
    const Path usual =
        is_own ? path_join(path_trimmed(assignment->folder).text, "rubric.txt") : (Path){""};
    return (!is_own || own_load_cases(assignment, &rubric->suite, error)) &&
           (cases == NULL || suite_load(&rubric->suite, cases, assignment->name, false, error)) &&
           suite_check_recorded(&rubric->suite, error) && add_criteria(rubric, error) &&
           (!file_exists(usual.text) || apply_file(rubric, usual.text, error)) &&
           (path == NULL || apply_file(rubric, path, error));
}

void rubric_free(Rubric *rubric)
{
    suite_free(&rubric->suite);
    free(rubric->criteria);
    *rubric = (Rubric){0};
}

void rubric_write(Buffer *out, const Rubric *rubric, bool is_for_students)
{
    buffer_add(out, "# A check, its points, and perhaps the word drop or hidden.\n");
    for (const Criterion *one = rubric->criteria; one < rubric->criteria + rubric->count; one++) {
        const bool is_dropped = one->is_dropped || (is_for_students && one->is_hidden);
        if (is_for_students && is_dropped && one->test != NULL) {
            continue;
        }
        const size_t start = out->length;
        escape_csv(out, one->name);
        buffer_printf(out, ", %s%s", rubric_points(one->points).text,
                      is_dropped       ? ", drop"
                      : one->is_hidden ? ", hidden"
                                       : "");
        enum { TITLE_COLUMN = 28 };
        const size_t width = out->length - start;
        buffer_repeat(out, " ", width < TITLE_COLUMN ? TITLE_COLUMN - width : 0);
        buffer_printf(out, " # %s\n", one->title);
    }
    buffer_add(out, rubric->forbids_libboard ? "libboard, drop\n" : "");
}

void rubric_write_table(Buffer *out, const Rubric *rubric)
{
    long hidden = 0;
    long total = 0;
    buffer_add(out, "| Check | What it asks | Points |\n|---|---|---:|\n");
    for (const Criterion *one = rubric->criteria; one < rubric->criteria + rubric->count; one++) {
        const long points = one->is_dropped ? 0 : one->points;
        total += points;
        hidden += one->is_hidden ? points : 0;
        if (!one->is_dropped && !one->is_hidden) {
            buffer_printf(out, "| `%s` | %s%s | %s |\n", one->name, one->title,
                          one->needs_source ? " (read from your source)" : "",
                          rubric_points(points).text);
        }
    }
    if (hidden > 0) {
        buffer_printf(out, "| | Hidden checks, which `make check` does not run | %s |\n",
                      rubric_points(hidden).text);
    }
    buffer_printf(out, "| | **Total** | **%s** |\n", rubric_points(total).text);
}

Points rubric_points(long hundredths)
{
    Points points;
    snprintf(points.text, sizeof points.text, "%.12g", (double)hundredths / (double)RUBRIC_POINT);
    return points;
}
