#include "exact.h"

#include <string.h>

#include "board/color.h"
#include "board/escape.h"
#include "board/text.h"
#include "jobs.h"
#include "settings.h"
#include "shipped.h"
#include "verdict.h"

typedef struct {
    Suite suite;
    const char *const *submissions;
    size_t submission_count;
    Rules rules;
    bool records; /* save what each run does as the expected result, instead of judging it */
    Jobs jobs;    /* one for each run, submission by submission */
} Marking;

typedef struct {
    bool passed;
    size_t files_changed;
    const char *explanation; /* of a failure */
} Mark;

/* A job's result is a byte for each of a Mark's first two members, and then the explanation. */
static bool mark_run(const void *context, size_t index, Buffer *result, Error *error)
{
    const Marking *marking = context;
    const Case *test = &marking->suite.cases[index % marking->suite.count];
    Outcome outcome;
    bool ok = verdict_run(marking->submissions[index / marking->suite.count], test,
                          marking->rules.limits, &outcome, error);
    buffer_add(result, "??");
    const bool passed =
        ok && (marking->records ? verdict_check_ending(result, &outcome, marking->rules.limits)
                                : verdict_judge(result, test, &outcome, marking->rules));
    size_t changed = 0;
    if (passed && marking->records) {
        ok = case_record(test, &outcome.behaviour, &changed, error);
    }
    if (!result->failed) {
        result->bytes[0] = (char)passed;
        result->bytes[1] = (char)changed;
    }
    behaviour_free(&outcome.behaviour);
    return ok;
}

static Mark mark_of(const Marking *marking, size_t submission, size_t test)
{
    const char *bytes = marking->jobs.results[submission * marking->suite.count + test].bytes;
    return (Mark){bytes[0] != 0, (unsigned char)bytes[1], bytes + 2};
}

static size_t score_of(const Marking *marking, size_t submission)
{
    size_t score = 0;
    for (size_t test = 0; test < marking->suite.count; test++) {
        score += mark_of(marking, submission, test).passed;
    }
    return score;
}

static void write_row(Buffer *out, const Marking *marking, size_t submission)
{
    const size_t total = marking->suite.count;
    const size_t score = score_of(marking, submission);
    Buffer failures = {0};
    for (size_t test = 0; test < total; test++) {
        if (!mark_of(marking, submission, test).passed) {
            buffer_add(&failures, failures.length > 0 ? " " : "");
            buffer_add(&failures, case_name(&marking->suite.cases[test]));
        }
    }
    escape_csv(out, marking->submissions[submission]);
    buffer_printf(out, ",%zu,%zu,%zu,", score, total - score, total);
    escape_csv(out, buffer_text(&failures));
    buffer_add_char(out, '\n');
    out->failed |= failures.failed;
    buffer_free(&failures);
}

static void write_csv(Buffer *out, const Marking *marking)
{
    buffer_add(out, "submission,passed,failed,total,failed_cases\n");
    for (size_t submission = 0; submission < marking->submission_count; submission++) {
        write_row(out, marking, submission);
    }
}

static void write_test(Buffer *out, const Marking *marking, size_t submission, size_t test)
{
    const Mark mark = mark_of(marking, submission, test);
    const char *name = case_name(&marking->suite.cases[test]);
    buffer_add(out, "  {\"name\": ");
    escape_json(out, marking->submission_count == 1
                         ? name
                         : path_join(marking->submissions[submission], name).text);
    buffer_printf(out, ", \"score\": %d, \"max_score\": 1, \"status\": \"%s\", \"output\": ",
                  mark.passed ? 1 : 0, mark.passed ? "passed" : "failed");
    escape_json(out, mark.explanation);
    buffer_add(out, ", \"visibility\": \"visible\"}");
}

static void write_gradescope(Buffer *out, const Marking *marking)
{
    buffer_add(out, "{\"tests\": [");
    for (size_t submission = 0; submission < marking->submission_count; submission++) {
        for (size_t test = 0; test < marking->suite.count; test++) {
            buffer_add(out, submission + test > 0 ? ",\n" : "\n");
            write_test(out, marking, submission, test);
        }
    }
    buffer_add(out, "\n]}\n");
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
    for (size_t test = 0; test < marking->suite.count; test++) {
        const Mark mark = mark_of(marking, 0, test);
        const Case *tried = &marking->suite.cases[test];
        if (marking->records) {
            write_heading(out, mark.passed, "Recorded in", tried->folder.text, color);
        } else {
            write_heading(out, mark.passed, "PASS", case_name(tried), color);
        }
        buffer_add_char(out, '\n');
        write_indented(out, mark.explanation);
    }
}

static void write_submission(Buffer *out, const Marking *marking, size_t submission, bool color)
{
    const size_t total = marking->suite.count;
    const size_t score = score_of(marking, submission);
    write_heading(out, score == total, "PASS", marking->submissions[submission], color);
    buffer_printf(out, ": %zu of %zu\n", score, total);
    for (size_t test = 0; test < total; test++) {
        const Mark mark = mark_of(marking, submission, test);
        if (!mark.passed) {
            buffer_add(out, "     first failure: ");
            escape_terminal(out, case_name(&marking->suite.cases[test]));
            buffer_add_char(out, '\n');
            write_indented(out, mark.explanation);
            return;
        }
    }
}

/* Writes every case of a lone submission, or a score and the first failure for each of a class.
 * Returns whether all passed. */
static bool write_report(Buffer *out, const Marking *marking, bool color)
{
    size_t passed = 0;
    size_t perfect = 0;
    for (size_t submission = 0; submission < marking->submission_count; submission++) {
        passed += score_of(marking, submission);
        perfect += score_of(marking, submission) == marking->suite.count;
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
    const size_t failed = marking->submission_count * marking->suite.count - passed;
    buffer_printf(out, "%zu %s, %zu failed\n", passed, marking->records ? "recorded" : "passed",
                  failed);
    return failed == 0;
}

static void say_what_changed(Program *program, const Marking *marking, const char *folder)
{
    size_t changed = 0;
    for (size_t test = 0; test < marking->suite.count; test++) {
        changed += mark_of(marking, 0, test).files_changed;
    }
    Buffer place = {0};
    escape_terminal(&place, folder);
    program_flush(program);
    fprintf(stderr, "%s: %zu file%s changed in %s\n", program->name, changed, text_plural(changed),
            buffer_text(&place));
    buffer_free(&place);
}

static bool mark_all(Program *program, Marking *marking, const Settings *settings, Error *error)
{
    marking->jobs = (Jobs){.count = marking->submission_count * marking->suite.count,
                           .at_a_time = settings->jobs,
                           .noun = "runs",
                           .work = mark_run,
                           .context = marking};
    if (!(marking->records || suite_check_recorded(&marking->suite, error)) ||
        !jobs_run(&marking->jobs, error)) {
        return false;
    }
    Buffer text = {0};
    write_csv(&text, marking);
    settings_save_csv(program, settings, &text);
    write_gradescope(&text, marking);
    settings_save_gradescope(program, settings, &text);
    program->failed |= !write_report(&text, marking, program->color);
    program_print_and_free(program, &text);
    return true;
}

/* Finds the assignment's own cases. Without a checkout it unpacks them into `temporary`. */
static bool find_shipped(Program *program, const char *golden, bool records, Path *folder,
                         Path *temporary, Error *error)
{
    const char *assignment = program->options.words[0];
    if (golden != NULL && path_is_folder(path_join(golden, assignment).text)) {
        *folder = path_join(golden, assignment);
        return true;
    }
    if (!text_is_one_of(assignment, "tttreplay|tttplay|chessopen|scrabble|boardbuilder")) {
        program_misused(program, "no cases for '%s'; expected " ASSIGNMENT_NAMES ", or --cases DIR",
                        escape_excerpt(assignment).text);
    }
    if (records) {
        program_misused(program, "--update needs --cases DIR: the shipped cases are built in");
    }
    const bool ok = tree_make_temporary(temporary, error);
    *folder = *temporary;
    return ok && shipped_copy(path_join(path_join("tests/golden", assignment).text, "").text,
                              folder->text, error);
}

void exact_command(Program *program, const char *golden)
{
    Options *options = &program->options;
    const Settings settings = settings_read(program);
    const bool with_extras = options_flag(options, "--all");
    Marking marking = {.records = options_flag(options, "--update")};
    marking.rules = (Rules){options_flag(options, "--lenient"), settings.limits};
    program_expect_operands(program, 1, SIZE_MAX, "the ASSIGNMENT or the PROGRAM to mark");
    marking.submissions = (const char *const *)options->words + 1;
    marking.submission_count = options->count - 1;
    settings_check_outputs(program, &settings, marking.submissions, marking.submission_count);
    if (marking.submission_count == 0) {
        program_misused(program, "missing the ASSIGNMENT or the PROGRAM to mark");
    }
    if (marking.records && marking.submission_count > 1) {
        program_misused(program, "--update records from one program, not several");
    }

    Error error;
    Path shipped = {""};
    Path temporary = {""};
    const char *folder = settings.cases != NULL ? settings.cases : shipped.text;
    if (!(settings.cases != NULL ||
          find_shipped(program, golden, marking.records, &shipped, &temporary, &error)) ||
        !suite_load(&marking.suite, folder, options->words[0], with_extras, &error) ||
        !mark_all(program, &marking, &settings, &error)) {
        program_report(program, &error);
    } else if (marking.records) {
        say_what_changed(program, &marking, folder);
    }
    tree_remove(temporary.text);
    jobs_free(&marking.jobs);
    suite_free(&marking.suite);
}
