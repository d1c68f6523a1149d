/* The search for a full board: a beam search.
 *
 * It holds many boards at once. Each round tries every way to add one word to each of them, and
 * keeps only the most promising results for the next. A board is promising when it has many tiles
 * and crossings for the space that it has used up. */
#ifndef BOARDBUILDER_BEAM_H
#define BOARDBUILDER_BEAM_H

#include "generator/lexicon.h"

typedef struct {
    int width;          /* how many boards each round keeps */
    int most_words;     /* to add */
    bool prefers_count; /* are many words better than many letters? */
    bool prefers_short; /* is space so tight that only short words can reach that count? */
    bool allows_groups; /* may a word stand apart, on a board where none can cross? */
} BeamPlan;

/* Adds up to `most_words` from the lexicon to a valid board. Each crosses an earlier word, if there
 * is one. Fails only when memory runs out. */
bool beam_search(WordBoard *board, Lexicon *lexicon, BeamPlan plan, Random *random, Error *error);

#endif
