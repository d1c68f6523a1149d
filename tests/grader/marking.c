#include "marking.h"

#include <string.h>
#include <sys/stat.h>

#include "build/build.h"
#include "class/sources.h"
#include "run/sandbox.h"
#include "settings.h"
#include "worker.h"

/* One student's job. */
typedef struct {
    const Marking *marking;
    Path folder;
    Buffer *result;
    Error *error;
} Task;

/* Writes the first line of what a worker that failed has to say, without a line end. */
static void explain_failure(Buffer *out, const Outcome *outcome)
{
    const char *said = buffer_text(&outcome->behaviour.errors);
    buffer_add_bytes(out, said, strcspn(said, "\n"));
    if (*said == '\0') {
        buffer_add(out, outcome->ending == PROCESS_NOT_STARTED ? "it is not installed"
                                                               : "the process was stopped");
    }
}

static bool run_worker(const Task *task, const Sandbox *sandbox, const char *job,
                       const char *subject, const List *units)
{
    char milliseconds[32];
    char mib[32];
    snprintf(milliseconds, sizeof milliseconds, "%d", task->marking->limits.milliseconds);
    snprintf(mib, sizeof mib, "%zu", task->marking->limits.memory_mib);
    List words = {0};
    Outcome outcome = {0};
    bool ok =
        list_add_all(&words, TEXTS(job, milliseconds, mib, task->marking->tools.text, subject),
                     task->error) &&
        list_add_all(&words, list_texts(units), task->error) &&
        sandbox_run(sandbox, list_texts(&words), &outcome, task->error);
    const Buffer *records = &outcome.behaviour.output;
    Buffer reason = {0};
    explain_failure(&reason, &outcome);
    if (ok && process_succeeded(&outcome)) {
        buffer_add_bytes(task->result, buffer_text(records), records->length);
    } else if (ok && outcome.behaviour.status == WORKER_UNFIT) {
        ok = error_set(task->error, "%s", buffer_text(&reason));
    } else {
        Buffer note = {0};
        buffer_printf(&note, "The marking could not be finished: %s.\n", buffer_text(&reason));
        result_add_and_free(task->result, RECORD_NOTE, 0, &note);
        result_add(task->result, RECORD_STATUS, RESULT_UNREADABLE, "");
    }
    buffer_free(&reason);
    behaviour_free(&outcome.behaviour);
    list_free(&words);
    return ok;
}

/* The hidden cases run last and apart, so that no output that a student sees can hold them. */
static bool run_cases(const Task *task, bool hidden)
{
    const Marking *marking = task->marking;
    Path folder = {""};
    bool ok = true;
    for (size_t i = 0; ok && i < marking->marks.rubric.count; i++) {
        const Criterion *criterion = &marking->marks.rubric.criteria[i];
        if (criterion->test != NULL && !criterion->is_dropped && criterion->is_hidden == hidden) {
            char name[32];
            snprintf(name, sizeof name, "cases/%zu", i);
            ok = (folder.text[0] != '\0' || tree_make_temporary(&folder, task->error)) &&
                 tree_copy(criterion->test->folder.text, path_join(folder.text, name).text,
                           task->error);
        }
    }
    const Sandbox sandbox = {marking->is_sandboxed, folder.text,
                             TEXTS(marking->tools.text, task->folder.text)};
    ok = ok && (folder.text[0] == '\0' ||
                run_worker(task, &sandbox, "cases", path_join(task->folder.text, "program").text,
                           &(List){0}));
    tree_remove(folder.text);
    return ok;
}

static bool run_all(const Task *task, const List *units)
{
    const Marking *marking = task->marking;
    const Sandbox sandbox = {marking->is_sandboxed, task->folder.text, TEXTS(marking->tools.text)};
    const Assignment *assignment = marking->marks.rubric.assignment;
    return run_worker(task, &sandbox, "checks", assignment->folder ? "." : assignment->name,
                      units) &&
           (result_status(task->result) != RESULT_MARKED ||
            (run_cases(task, false) && run_cases(task, true)));
}

static bool mark_program(const Task *task, const char *path)
{
    const Path program = path_join(task->folder.text, "program");
    result_add(task->result, RECORD_NOTE, 0,
               "This is a compiled program, so checks of the source are left out of the total.\n");
    const bool ok = tree_copy(path, program.text, task->error);
    chmod(program.text, S_IRWXU);
    return ok && run_all(task, &(List){0});
}

static bool mark_sources(const Task *task, const Student *student)
{
    const Marking *marking = task->marking;
    Sources sources = {0};
    bool ok = sources_gather(&sources, student, marking->marks.rubric.assignment,
                             path_join(task->folder.text, "source").text, task->error);
    if (sources.units.count == 0 && !sources.is_damaged) {
        buffer_add(&sources.notes, "No C or C++ source file (.c, .cpp, .cc or .cxx) was found.\n");
    }
    result_add(task->result, RECORD_NOTE, 0, buffer_text(&sources.notes));
    if (sources.units.count == 0) {
        result_add(task->result, RECORD_STATUS,
                   sources.is_damaged ? RESULT_UNREADABLE : RESULT_NO_SOURCE, "");
    } else {
        ok = ok && (!sources.needs_libboard || build_libboard(marking->tools.text, task->error)) &&
             run_all(task, &sources.units);
    }
    sources_free(&sources);
    return ok;
}

static bool mark_student(const void *context, size_t index, Buffer *result, Error *error)
{
    Task task = {.marking = context, .result = result, .error = error};
    const Student *student = &task.marking->marks.roster.students[index];
    const char *path = student->uploads[0].path.text;
    const bool is_program = task.marking->takes_programs && path_is_program(path) &&
                            !path_has_ending(path, CODE_ENDINGS "|exe");
    umask(S_IWGRP | S_IWOTH); /* the worker may be another user, and must read the tools */
    const bool ok = tree_make_temporary(&task.folder, error) &&
                    (is_program ? mark_program(&task, path) : mark_sources(&task, student));
    tree_remove(task.folder.text);
    return ok;
}

/* Starts a worker that does nothing. If it cannot run, `reason` says why. */
static bool probe(const Marking *marking, Buffer *reason, Error *error)
{
    Path folder;
    Outcome outcome = {0};
    const Sandbox sandbox = {marking->is_sandboxed, folder.text, TEXTS(marking->tools.text)};
    const bool ok = tree_make_temporary(&folder, error) &&
                    sandbox_run(&sandbox, TEXTS("probe", marking->tools.text), &outcome, error);
    buffer_truncate(reason, 0);
    if (!process_succeeded(&outcome)) {
        explain_failure(reason, &outcome);
    }
    behaviour_free(&outcome.behaviour);
    tree_remove(folder.text);
    return ok;
}

bool marking_prepare(Marking *marking, Error *warning, Error *error)
{
    const mode_t mask = umask(S_IWGRP | S_IWOTH);
    Buffer reason = {0};
    bool ok = (path_is_folder("/proc/self") || error_set(error, "mark needs Linux")) &&
              tree_make_temporary(&marking->tools, error) && build_shim(marking->tools.text, error);
    chmod(marking->tools.text, S_IRWXU | S_IXGRP | S_IXOTH);
    ok = ok && probe(marking, &reason, error);
    if (ok && reason.length > 0 && marking->is_sandboxed) {
        error_set(warning,
                  "bubblewrap does not work here (%s), so submissions run with no sandbox; "
                  "--no-sandbox accepts that",
                  buffer_text(&reason));
        marking->is_sandboxed = false;
        ok = probe(marking, &reason, error);
    }
    ok = ok && (reason.length == 0 || error_set(error, "%s", buffer_text(&reason)));
    buffer_free(&reason);
    umask(mask);
    return ok;
}

bool marking_run(Marking *marking, size_t at_a_time, Error *error)
{
    marking->jobs = (Jobs){.count = marking->marks.roster.count,
                           .at_a_time = at_a_time,
                           .noun = "submissions",
                           .work = mark_student,
                           .context = marking};
    const bool ok = jobs_run(&marking->jobs, error);
    marking->marks.results = marking->jobs.results;
    return ok;
}

void marking_free(Marking *marking)
{
    tree_remove(marking->tools.text);
    jobs_free(&marking->jobs);
    roster_free(&marking->marks.roster);
    rubric_free(&marking->marks.rubric);
}
