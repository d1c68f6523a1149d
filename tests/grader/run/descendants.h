/* All the processes that we started, and that they started in turn. A process runs one program at a
 * time, so they count as that program's. This needs Linux, and elsewhere finds none. */
#ifndef GRADER_DESCENDANTS_H
#define GRADER_DESCENDANTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

/* Makes the orphans of our descendants our own children, so that none escapes. It is for a job's
 * process: the grader's first one may have been given children by the shell. */
void descendants_adopt(void);

typedef struct {
    /* We watch this because a limit on address space would stop sanitizers, Wine and Java, which
     * reserve far more than they use. */
    size_t memory_mib;
    uint64_t milliseconds; /* of processor time */
    bool are_asleep;       /* is each of them blocked, and not just waiting for a processor? */
} Usage;

Usage descendants_usage(void);

/* After descendants_adopt, kills and reaps them all, even one that has left its session. */
void descendants_end(void);

/* Waits a moment, or until that child has ended. With 0 it is any child. */
void descendants_wait(pid_t child);

/* Has this signal sent to us when our parent dies, however it dies. */
void descendants_follow_parent(int signal_number);

#endif
