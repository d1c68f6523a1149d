/* One program running on one case, in a folder and a process group of its own.
 *
 * Its three streams are files, not pipes, so nothing that it or its children do can block us, and a
 * program that waits for input meets the end of it. */
#ifndef GRADER_RUN_H
#define GRADER_RUN_H

#include <stdint.h>
#include <stdio.h>
#include <sys/types.h>

#include "case.h"

enum { RUN_OUTPUT_LIMIT_MIB = 4 };

typedef enum { RUN_EXITED, RUN_NOT_STARTED, RUN_TIMED_OUT, RUN_FLOODED, RUN_SIGNALLED } Ending;

typedef struct {
    Ending ending;
    int cause; /* the signal for RUN_SIGNALLED, the errno for RUN_NOT_STARTED */
    Behaviour behaviour;
} Outcome;

enum { RUN_STREAM_COUNT = 3 };

typedef struct {
    Path folder;
    FILE *streams[RUN_STREAM_COUNT];
    pid_t process;
    int start_errno;
    int64_t deadline;
} Run;

/* Call once, before any run. */
void run_prepare(void);

size_t run_core_count(void);

/* Fails only for a fault of ours. A program that cannot start is an Outcome. */
bool run_start(Run *run, const char *program, const Case *test, int milliseconds, Error *error);

/* Waits a moment, or until some program ends. */
void run_wait_for_any(void);

/* Has the program ended, or gone past a limit? */
bool run_is_due(const Run *run);

/* Ends the whole process group and removes the folder. The caller frees the behaviour, even when
 * this fails. */
bool run_finish(Run *run, Outcome *outcome, Error *error);

#endif
