/* The assignment's third function: is the designated space available? */
#ifndef TTTPLAY_AVAILABILITY_CHECK_H
#define TTTPLAY_AVAILABILITY_CHECK_H

#include "board/ttt.h"

/* True when neither marker is in the slot, which must be from 1 to 9. */
bool availability_check(TttBoard board, int slot);

#endif
