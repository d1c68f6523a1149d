/* Making whole boards from a dictionary. The same random state gives the same board. */
#ifndef BOARDBUILDER_GENERATE_H
#define BOARDBUILDER_GENERATE_H

#include "board/random.h"
#include "board/wordboard.h"
#include "words/dictionary.h"

enum { GENERATE_USUAL_EFFORT = 100, GENERATE_MAX_EFFORT = 100000 };

typedef struct {
    int effort;     /* how long to search, as a percentage of the usual */
    int word_limit; /* the number of words wanted, or 0 for as many as fit */
} Goal;

/* Is this a list whose every word is wanted on the board, and not a store to choose from? */
bool generate_is_short_list(const Dictionary *dictionary);

/* Adds words to a valid board, each joined by crossings to those that it has. An empty board
 * becomes one connected whole. Where no word fits, none is added: only a lack of memory is a
 * failure. */
bool generate_fill(WordBoard *board, const Dictionary *dictionary, Goal goal, Random *random,
                   Error *error);

/* Makes a small, nearly square board that holds as many of the words as the largest board would. */
bool generate_compact(WordBoard *board, const Dictionary *dictionary, Goal goal, Random *random,
                      Error *error);

#endif
