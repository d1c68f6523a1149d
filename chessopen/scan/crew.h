/* Threads that share out the pieces of an input. One at a time reads a piece, and gets a ticket for
 * it. They work on their pieces side by side. The results are then delivered one at a time, in the
 * order of the tickets, by whichever thread is free. */
#ifndef CHESSOPEN_CREW_H
#define CHESSOPEN_CREW_H

#include <stdbool.h>
#include <stddef.h>

typedef struct Crew Crew;

/* The number of cores, at least 1. */
size_t crew_core_count(void);

/* How many tickets a crew of this size can have that are not yet delivered. A few more than there
 * are threads, so that a slow thread does not hold up the others. */
size_t crew_window(size_t size);

/* Calls `work` on up to `size` threads, this one among them, and waits for them all. When threads
 * cannot be had, it makes do with fewer. */
void crew_run(size_t size, void (*work)(Crew *crew, void *context), void *context);

/* Waits until nobody else is reading and the window has room, and returns the next ticket. A
 * thread that finds no piece to read must stop, and leaves its ticket unused. */
size_t crew_begin_reading(Crew *crew);
void crew_end_reading(Crew *crew);

/* Says that a piece is ready. The caller must then deliver for as long as it is given a ticket. */
void crew_hand_in(Crew *crew, size_t ticket);

/* False when the next piece is not ready, or another thread is delivering. */
bool crew_begin_delivery(Crew *crew, size_t *ticket);
void crew_end_delivery(Crew *crew);

/* Waits until this ticket has been delivered. */
void crew_await_delivery(Crew *crew, size_t ticket);

#endif
