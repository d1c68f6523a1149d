/* Finding the dictionary's words that could be added to a board. */
#ifndef BOARDBUILDER_SUGGEST_H
#define BOARDBUILDER_SUGGEST_H

#include "board/random.h"
#include "board/wordboard.h"
#include "words/dictionary.h"

/* With a heading and a prompt, this many lines fit a 24-line window. */
enum { SUGGEST_LIMIT = 20 };

typedef struct {
    Word word;
    int crossing_count;
} Suggestion;

typedef struct {
    int count;
    Suggestion items[SUGGEST_LIMIT];
} Suggestions;

/* Lists different words that placement_add would accept, those with the most crossings first, and
 * only through one cell unless `through` is NULL. Chance decides between equals. Fails only when
 * memory runs out. */
bool suggest_words(const WordBoard *board, const Dictionary *dictionary, const Cell *through,
                   Random *random, Suggestions *suggestions, Error *error);

#endif
