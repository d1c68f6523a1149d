/* The assignment's second function: is the input within the valid range? */
#ifndef TTTPLAY_RANGE_CHECK_H
#define TTTPLAY_RANGE_CHECK_H

#include <stdbool.h>

/* Is the whole answer a number from 1 to 9? Only then is *slot set. */
bool range_check(const char *answer, int *slot);

#endif
