/* How the computer chooses its moves. */
#ifndef TTTPLAY_OPPONENT_H
#define TTTPLAY_OPPONENT_H

#include "board/random.h"
#include "board/ttt.h"

/* From the easiest to the hardest. */
typedef enum {
    LEVEL_RANDOM,  /* takes any free slot */
    LEVEL_MEDIUM,  /* wins if it can and blocks if it must, but sees no fork coming */
    LEVEL_PERFECT, /* never loses, and wins by the shortest way */
} Level;

enum { LEVEL_COUNT = LEVEL_PERFECT + 1 };

/* The names in that order, for options_choice and text_to_choice. */
#define LEVEL_CHOICES "random|medium|perfect"

const char *opponent_level_name(Level level);

/* The slots that the level finds equally good. The game must not be over. */
TttSlots opponent_candidates(Level level, TttBoard board, TttMark mover);

/* One of those, at random. */
int opponent_choose(Level level, TttBoard board, TttMark mover, Random *random);

#endif
