/* Running every submission on every case, several at a time. */
#ifndef GRADER_MARKING_H
#define GRADER_MARKING_H

#include "suite.h"
#include "verdict.h"

enum { MARKING_MAX_JOBS = 64 };

typedef struct {
    bool passed;
    Buffer explanation; /* of a failure */
} Mark;

/* The caller fills in all but `marks`, and ends with marking_free. */
typedef struct {
    const Suite *suite;
    char *const *submissions;
    size_t submission_count;
    Rules rules;
    size_t jobs;
    bool records; /* save what each run does as the expected result, instead of judging it */
    void (*show_progress)(size_t done, size_t total);
    Mark *marks;
} Marking;

/* Fails only for a fault of ours, or when interrupted: never because of a submission. */
bool marking_run(Marking *marking, Error *error);
void marking_free(Marking *marking);

const Mark *marking_mark(const Marking *marking, size_t submission, size_t test);

/* How many cases a submission passed. */
size_t marking_score(const Marking *marking, size_t submission);

#endif
