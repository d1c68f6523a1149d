/* The count of games that a long run shows on stderr, when that is a terminal. */
#ifndef CHESSOPEN_PROGRESS_H
#define CHESSOPEN_PROGRESS_H

#include <stdbool.h>
#include <stddef.h>
#include <time.h>

/* One that is all zeros shows nothing. */
typedef struct {
    bool is_wanted;
    int width; /* of what stands on the terminal now */
    struct timespec last_shown;
} Progress;

Progress progress_start(void);

/* Shows the count, unless it did so a moment ago. `percent` is -1 when it is not known. */
void progress_show(Progress *progress, size_t games, int percent);

/* Call this before printing anything else. */
void progress_erase(Progress *progress);

#endif
