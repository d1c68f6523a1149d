/* Marking every student of a roster, several at a time. */
#ifndef GRADER_MARKING_H
#define GRADER_MARKING_H

#include "report/result.h"
#include "run/jobs.h"

typedef struct {
    Marks marks;
    Limits limits;
    bool is_sandboxed;
    bool takes_programs; /* may a submission be a compiled program? */
    Path tools;          /* a temporary folder, for what all submissions share */
    Jobs jobs;           /* its results are the students', in order */
} Marking;

/* Builds the tools and tries the sandbox. If that does not work it is turned off, and `warning`
 * says why. */
bool marking_prepare(Marking *marking, Error *warning, Error *error);

/* Fails only for a fault of ours, or when interrupted: never because of a submission. */
bool marking_run(Marking *marking, size_t at_a_time, Error *error);

void marking_free(Marking *marking);

#endif
