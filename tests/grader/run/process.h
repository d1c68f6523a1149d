/* Running a program within limits, so that nothing of it is left afterwards.
 *
 * Its three streams are files, not pipes, so nothing that it or its children do can block us, and a
 * program that waits for input meets the end of it. A process runs one program at a time: all its
 * descendants count as that program's. */
#ifndef GRADER_PROCESS_H
#define GRADER_PROCESS_H

#include <stdio.h>

#include "board/error.h"

enum { PROCESS_OUTPUT_MIB = 4 };

typedef struct {
    int milliseconds;
    size_t memory_mib; /* 0 for no limit */
    size_t file_mib;   /* for each stream and file that it writes; 0 for PROCESS_OUTPUT_MIB */
} Limits;

typedef struct {
    const char *const *argv;        /* a first word with no slash is looked for on the PATH */
    const char *const *environment; /* or NULL for ours */
    const char *folder;             /* or NULL for ours */
    const Buffer *input;            /* or NULL for none */
    Limits limits;
} Launch;

/* What a program printed and returned. */
typedef struct {
    Buffer output;
    Buffer errors;
    int status;
} Behaviour;

typedef enum {
    PROCESS_EXITED,
    PROCESS_NOT_STARTED,
    PROCESS_TIMED_OUT,
    PROCESS_FLOODED,
    PROCESS_TOO_LARGE,
    PROCESS_SIGNALLED
} ProcessEnding;

typedef struct {
    ProcessEnding ending;
    int cause; /* the signal for PROCESS_SIGNALLED, the errno for PROCESS_NOT_STARTED */
    Behaviour behaviour;
} Outcome;

/* Fails only for a fault of ours, or when interrupted: a program that cannot start is an Outcome.
 * The caller frees the behaviour, even when this fails. */
bool process_run(const Launch *launch, Outcome *outcome, Error *error);

/* Did it exit with status 0? */
bool process_succeeded(const Outcome *outcome);

void behaviour_free(Behaviour *behaviour);

/* Waits a moment, or until a child has ended. */
void process_wait(void);

/* A temporary file that the programs we start do not inherit, or NULL with an error. */
FILE *process_open_temporary(Error *error);

/* Makes the orphans of our descendants our own children, so that none escapes the two functions
 * below, and has process_run end them all. It is for a job's process: the grader's first one may
 * have been given children by the shell. All three need Linux, and elsewhere do nothing. */
void process_adopt_orphans(void);

/* The memory that all our descendants hold. We watch this because a limit on address space would
 * stop sanitizers, Wine and Java, which reserve far more than they use. */
size_t process_memory_mib(void);

/* Is every descendant blocked, and not just waiting for a processor? */
bool process_all_asleep(void);

/* Kills and reaps every descendant, even one that has left its session. */
void process_end_descendants(void);

#endif
