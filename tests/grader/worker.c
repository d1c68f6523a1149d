#include "worker.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "assignments/list.h"
#include "board/text.h"
#include "build/build.h"
#include "class/sources.h"
#include "judge/finding.h"
#include "judge/verdict.h"
#include "report/result.h"
#include "run/sandbox.h"

typedef struct {
    Limits limits;
    const char *tools;
    Path shim;
    Path folder;
    Buffer result;
    bool is_unfit;
    Error error;
} Worker;

static void add_part(Buffer *out, const char *heading, const Buffer *text)
{
    if (text->length > 0) {
        buffer_printf(out, "%s:\n", heading);
        result_write_lines(out, "    ", buffer_text(text));
    }
}

static void add_finding(Buffer *result, size_t number, const Finding *finding)
{
    Buffer text = {0};
    if (finding->verdict == VERDICT_PASSED) {
        buffer_add(&text, buffer_text(&finding->happened));
    } else {
        add_part(&text, "Input", &finding->input);
        add_part(&text, "Expected", &finding->expected);
        add_part(&text, "What happened", &finding->happened);
        add_part(&text, "What your program printed", &finding->printed);
    }
    static const RecordKind KINDS[] = {RECORD_PASSED, RECORD_FAILED, RECORD_NOT_JUDGED};
    result_add_and_free(result, KINDS[finding->verdict], number, &text);
    if (finding->review.length > 0) {
        result_add(result, RECORD_REVIEW, number, buffer_text(&finding->review));
    }
}

/* Runs the checks on one program, and counts the points that it lost. */
static bool judge(Worker *worker, const Assignment *assignment, Candidate candidate, Buffer *result,
                  int *lost)
{
    Path folder;
    Finding findings[CHECKS_MAX] = {0};
    Replays runs = {0};
    candidate.runs = &runs;
    candidate.folder = folder.text;
    candidate.shim = worker->shim.text;
    candidate.milliseconds = worker->limits.milliseconds;
    candidate.memory_mib = worker->limits.memory_mib;
    const bool ok = tree_make_temporary(&folder, &worker->error) &&
                    assignment->judge(&candidate, findings, &worker->error);
    *lost = 0;
    for (size_t i = 0; i < assignment->check_count; i++) {
        if (assignment->checks[i].needs_source && candidate.source == NULL) {
            result_add(result, RECORD_LEFT_OUT, i, "");
        } else {
            add_finding(result, i, &findings[i]);
            *lost += findings[i].verdict == VERDICT_PASSED ? 0 : assignment->checks[i].points;
        }
        finding_free(&findings[i]);
    }
    replays_free(&runs);
    result_add(result, RECORD_STATUS, RESULT_MARKED, "");
    return ok;
}

static void note_choice(Buffer *result, const Build *build, const Built *chosen,
                        const char *const units[])
{
    Buffer note = {0};
    buffer_add(&note, "Built from ");
    for (size_t i = 0; i < chosen->files.count; i++) {
        buffer_printf(&note, "%s%s", text_separator(i, chosen->files.count, " and "),
                      chosen->files.items[i]);
    }
    buffer_add(&note, ".\n");
    if (build->count > 1) {
        buffer_add(&note, "More than one file has a main, so the best of them counts.\n");
    }
    for (; *units != NULL; units++) {
        if (!list_has(&chosen->files, *units)) {
            buffer_printf(&note, "%s is no part of that program.\n", *units);
        }
    }
    if (build->errors.length > 0) {
        buffer_printf(&note, "Not all of the rest could be built.\n%s", build->errors.bytes);
    }
    result_add_and_free(result, RECORD_NOTE, 0, &note);
}

/* When the real program does not compile, a stray hello.c must not pass for it. */
static bool is_stray(const Build *build, const Built *best, int lost, const char *const units[])
{
    enum { LOST_BY_EMPTY_MAIN = 85 };
    bool found = false;
    for (; lost >= LOST_BY_EMPTY_MAIN && build->errors.length > 0 && *units != NULL; units++) {
        found |=
            !list_has(&best->files, *units) && sources_has_main(path_join("source", *units).text);
    }
    return found;
}

static void add_build_failure(Buffer *result, const Build *build)
{
    buffer_truncate(result, 0);
    result_add(result, RECORD_STATUS, RESULT_BUILD_FAILED, "");
    result_add(result, RECORD_NOTE, 0, buffer_text(&build->errors));
}

static bool judge_best(Worker *worker, const Assignment *assignment, const Build *build,
                       const char *const units[])
{
    const Built *best = build->programs;
    int least_lost = INT_MAX;
    bool ok = true;
    for (size_t i = 0; ok && i < build->count && least_lost > 0; i++) {
        const Built *built = &build->programs[i];
        const Path source = path_join(worker->folder.text, "source");
        const Path data = path_parent(path_join(source.text, built->files.items[0]).text);
        const Candidate candidate = {
            .program = built->path.text, .data = data.text, .source = buffer_text(&built->source)};
        Buffer result = {0};
        int lost = 0;
        ok = judge(worker, assignment, candidate, &result, &lost);
        if (lost < least_lost) {
            const Buffer worse = worker->result;
            worker->result = result;
            result = worse;
            least_lost = lost;
            best = built;
        }
        buffer_free(&result);
    }
    note_choice(&worker->result, build, best, units);
    if (is_stray(build, best, least_lost, units)) {
        add_build_failure(&worker->result, build);
    }
    rename(best->path.text, "program"); /* if it has removed itself, it fails the cases */
    return ok;
}

static bool run_checks(Worker *worker, const char *name, const char *const units[])
{
    const Assignment *assignment = assignments_find(name);
    if (assignment == NULL) {
        return error_set(&worker->error, "no such assignment");
    }
    if (units[0] == NULL) {
        const Path program = path_join(worker->folder.text, "program");
        int lost = 0;
        return judge(worker, assignment, (Candidate){.program = program.text}, &worker->result,
                     &lost);
    }
    Build build;
    worker->is_unfit =
        !build_programs(&build, worker->folder.text, units, name, worker->tools, &worker->error);
    bool ok = !worker->is_unfit;
    if (ok && build.count == 0) {
        add_build_failure(&worker->result, &build);
    } else if (ok) {
        ok = judge_best(worker, assignment, &build, units);
    }
    build_free(&build);
    return ok;
}

static void describe_input(Buffer *out, const Case *test)
{
    enum { MOST_BYTES = 1000 };
    Buffer input = {0};
    for (size_t i = 0; i < test->arguments.count; i++) {
        buffer_printf(&input, "argument: %s\n", test->arguments.items[i]);
    }
    List names = {0};
    Error ignored;
    tree_list(test->folder.text, &names, &ignored);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        Buffer bytes = {0};
        if (!text_is_one_of(name, "args|status") &&
            tree_read(path_join(test->folder.text, name).text, &bytes, &ignored)) {
            buffer_printf(&input, "%s:\n", strcmp(name, "stdin") == 0 ? "typed" : name);
            const bool is_cut = bytes.length > MOST_BYTES;
            buffer_truncate(&bytes, is_cut ? MOST_BYTES : bytes.length);
            buffer_add(&bytes, is_cut ? "..." : "");
            result_write_lines(&input, "    ", buffer_text(&bytes));
        }
        buffer_free(&bytes);
    }
    add_part(out, "Input", &input);
    list_free(&names);
    buffer_free(&input);
}

static bool run_case(Worker *worker, const char *program, const Case *test)
{
    Buffer text = {0};
    Buffer verdict = {0};
    Outcome outcome;
    describe_input(&text, test);
    const bool ok = verdict_run(program, test, worker->limits, &outcome, &worker->error);
    if (test->expected.status == 0) {
        outcome.behaviour.status = 0; /* no hand-out asks for it, and `void main` leaves it open */
    }
    const bool passed = verdict_judge(&verdict, test, &outcome, (Rules){true, worker->limits});
    add_part(&text, "What happened", &verdict);
    buffer_truncate(&text, passed ? 0 : text.length);
    result_add_and_free(&worker->result, passed ? RECORD_PASSED : RECORD_FAILED,
                        strtoul(case_name(test), NULL, 10), &text);
    buffer_free(&verdict);
    behaviour_free(&outcome.behaviour);
    return ok;
}

static bool run_cases(Worker *worker, const char *program)
{
    Suite suite = {0};
    bool ok = suite_load(&suite, "cases", ".", false, &worker->error);
    /* The answers are now in our memory, and the program must not find them. */
    for (size_t i = 0; i < suite.count; i++) {
        remove(path_join(suite.cases[i].folder.text, "stdout").text);
        remove(path_join(suite.cases[i].folder.text, "stderr").text);
    }
    setenv("LD_PRELOAD", worker->shim.text, 1);
    setenv("ASAN_OPTIONS", "verify_asan_link_order=0:detect_leaks=0", 1);
    for (size_t i = 0; ok && i < suite.count; i++) {
        ok = run_case(worker, program, &suite.cases[i]);
    }
    suite_free(&suite);
    return ok;
}

static bool do_work(Worker *worker, const char *const words[])
{
    enum { JOB, MILLISECONDS, MIB, TOOLS, SUBJECT, UNITS };
    int count = 0;
    while (words[count] != NULL) {
        count++;
    }
    if (count == 2 && strcmp(words[JOB], "probe") == 0) {
        return path_is_folder(words[1]) ||
               error_set(&worker->error, "the user nobody cannot reach TMPDIR; set it to /tmp");
    }
    if (count < UNITS) {
        return error_set(&worker->error, SANDBOX_WORKER_OPTION " is for the grader's own use");
    }
    worker->limits.milliseconds = (int)strtol(words[MILLISECONDS], NULL, 10);
    worker->limits.memory_mib = strtoul(words[MIB], NULL, 10);
    worker->tools = words[TOOLS];
    worker->shim = path_join(worker->tools, "shim.so");
    worker->folder = path_parent(path_absolute("source").text);
    return strcmp(words[JOB], "cases") == 0 ? run_cases(worker, words[SUBJECT])
                                            : run_checks(worker, words[SUBJECT], words + UNITS);
}

int worker_run(const char *const words[])
{
    Worker worker = {0};
    const Buffer *result = &worker.result;
    const bool ok = sandbox_enter(&worker.error) && do_work(&worker, words) &&
                    (!result->failed || error_no_memory(&worker.error)) &&
                    ((fwrite(buffer_text(result), 1, result->length, stdout) == result->length &&
                      fflush(stdout) == 0) ||
                     error_from_errno(&worker.error, "", "write the result", errno));
    if (!ok) {
        fprintf(stderr, "%s\n", worker.error.message);
    }
    buffer_free(&worker.result);
    return ok ? EXIT_SUCCESS : worker.is_unfit ? WORKER_UNFIT : EXIT_FAILURE;
}
