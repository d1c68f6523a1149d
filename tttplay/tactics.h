/* The two patterns that a person looks for: threats and forks. Nobody may have won yet. */
#ifndef TTTPLAY_TACTICS_H
#define TTTPLAY_TACTICS_H

#include "board/ttt.h"

/* The free slots that would give the mark three in a row. */
TttSlots tactics_threats(TttBoard board, TttMark mark);

/* The free slots that would give the mark two threats at once. */
TttSlots tactics_forks(TttBoard board, TttMark mark);

#endif
