/* Threads that take turns: each reads a piece of the input alone, works on it beside the others,
 * and then hands in its results alone, in the order of the input. */
#ifndef CHESSOPEN_CREW_H
#define CHESSOPEN_CREW_H

#include <stdbool.h>
#include <stddef.h>

/* More than this would only queue to read, and each needs memory. */
enum { CREW_MAX_SIZE = 16 };

typedef struct Crew Crew;

/* The number of cores, at least 1. */
size_t crew_core_count(void);

/* Calls `work` on up to `size` threads, this one among them, and waits for them all. When threads
 * cannot be had, it makes do with fewer. */
void crew_run(size_t size, void (*work)(Crew *crew, void *context), void *context);

/* Waits until nobody else is reading. Returns a ticket, which must be used for one turn. */
size_t crew_begin_reading(Crew *crew);
void crew_end_reading(Crew *crew);

/* Waits until the turns of all earlier tickets have ended. Waiting again does no harm. */
void crew_await_turn(Crew *crew, size_t ticket);
void crew_end_turn(Crew *crew);

#endif
