/* The assignment's third function: is the designated space available? */
#ifndef TTTPLAY_AVAILABILITY_CHECK_H
#define TTTPLAY_AVAILABILITY_CHECK_H

#include "game.h"

/* True while nobody has marked the slot, which must have passed range_check. */
bool availability_check(Board board, int slot);

#endif
