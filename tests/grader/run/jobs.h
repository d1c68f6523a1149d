/* Doing many jobs, several at a time, each in a process of its own. */
#ifndef GRADER_JOBS_H
#define GRADER_JOBS_H

#include "board/error.h"

enum { JOBS_MAX = 64 };

typedef struct {
    size_t count;
    size_t at_a_time;
    const char *noun; /* what the count on a terminal calls them, such as "runs" */
    /* Runs in the job's process, so all that comes back is what it writes to `result`. */
    bool (*work)(const void *context, size_t index, Buffer *result, Error *error);
    const void *context;
    Buffer *results; /* one for each job, from jobs_run */
} Jobs;

/* The number of cores, but at most JOBS_MAX. */
size_t jobs_usual_count(void);

/* Stops at the first job that fails, or when interrupted. Either way, end with jobs_free. */
bool jobs_run(Jobs *jobs, Error *error);
void jobs_free(Jobs *jobs);

#endif
