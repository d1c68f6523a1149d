/* Replaying all the games of a feed on several threads. The listener hears exactly what it would
 * from one thread, and the memory used does not grow with the input. */
#ifndef CHESSOPEN_SCAN_H
#define CHESSOPEN_SCAN_H

#include "scan/courier.h"

/* Closes the feed. `jobs` is at least 1. Every failure goes to the listener. */
void scan_run(Feed *feed, const Task *task, size_t jobs, const Listener *listener);

#endif
