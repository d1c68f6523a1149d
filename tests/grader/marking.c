#include "marking.h"

#include <stdlib.h>

#include "board/terminal.h"

/* The runs under way. Marks are numbered submission by submission. */
typedef struct {
    struct {
        Run run;
        size_t mark;
    } jobs[MARKING_MAX_JOBS];
    size_t running;
    size_t started;
} Pool;

static size_t mark_count(const Marking *marking)
{
    return marking->submission_count * marking->suite->count;
}

static const Case *case_of(const Marking *marking, size_t mark)
{
    return &marking->suite->cases[mark % marking->suite->count];
}

static bool start_jobs(const Marking *marking, Pool *pool, Error *error)
{
    while (pool->running < marking->jobs && pool->started < mark_count(marking)) {
        const size_t mark = pool->started++;
        const char *program = marking->submissions[mark / marking->suite->count];
        if (!run_start(&pool->jobs[pool->running].run, program, case_of(marking, mark),
                       marking->rules.milliseconds, error)) {
            return false;
        }
        pool->jobs[pool->running++].mark = mark;
    }
    return true;
}

static bool give_mark(Marking *marking, size_t number, const Outcome *outcome, Error *error)
{
    Mark *mark = &marking->marks[number];
    const Case *test = case_of(marking, number);
    mark->passed = marking->records
                       ? verdict_check_ending(&mark->explanation, outcome, marking->rules)
                       : verdict_judge(&mark->explanation, test, outcome, marking->rules);
    if (mark->explanation.failed) {
        return error_no_memory(error);
    }
    return !marking->records || !mark->passed || case_record(test, &outcome->behaviour, error);
}

static bool finish_due_jobs(Marking *marking, Pool *pool, Error *error)
{
    bool ok = true;
    for (size_t i = pool->running; ok && i-- > 0;) {
        if (run_is_due(&pool->jobs[i].run)) {
            Outcome outcome;
            ok = run_finish(&pool->jobs[i].run, &outcome, error) &&
                 give_mark(marking, pool->jobs[i].mark, &outcome, error);
            behaviour_free(&outcome.behaviour);
            pool->jobs[i] = pool->jobs[--pool->running];
        }
    }
    return ok;
}

static void abandon_jobs(Pool *pool)
{
    for (size_t i = 0; i < pool->running; i++) {
        Outcome outcome;
        Error ignored;
        run_finish(&pool->jobs[i].run, &outcome, &ignored);
        behaviour_free(&outcome.behaviour);
    }
}

bool marking_run(Marking *marking, Error *error)
{
    const size_t total = mark_count(marking);
    marking->marks = calloc(total, sizeof *marking->marks);
    if (marking->marks == NULL) {
        return error_no_memory(error);
    }
    run_prepare();
    Pool pool = {0};
    bool ok = true;
    while (ok && (pool.started < total || pool.running > 0)) {
        ok = start_jobs(marking, &pool, error);
        run_wait_for_any();
        ok = ok && finish_due_jobs(marking, &pool, error) &&
             (!terminal_was_interrupted() || error_set(error, "interrupted"));
        marking->show_progress(ok ? pool.started - pool.running : total, total);
    }
    abandon_jobs(&pool);
    return ok;
}

void marking_free(Marking *marking)
{
    for (size_t i = 0; marking->marks != NULL && i < mark_count(marking); i++) {
        buffer_free(&marking->marks[i].explanation);
    }
    free(marking->marks);
    marking->marks = NULL;
}

const Mark *marking_mark(const Marking *marking, size_t submission, size_t test)
{
    return &marking->marks[submission * marking->suite->count + test];
}

size_t marking_score(const Marking *marking, size_t submission)
{
    size_t score = 0;
    for (size_t test = 0; test < marking->suite->count; test++) {
        score += marking_mark(marking, submission, test)->passed;
    }
    return score;
}
