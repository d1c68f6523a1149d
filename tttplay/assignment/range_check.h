/* The assignment's second function: is the input within the valid range? */
#ifndef TTTPLAY_RANGE_CHECK_H
#define TTTPLAY_RANGE_CHECK_H

#include "game.h"

/* True for a position from 1 to 9. */
bool range_check(int position);

#endif
