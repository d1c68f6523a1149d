/* The words that may go on a board, in capitals, in the order in which they came.
 *
 * Start from `Dictionary dictionary = {0}` and end with dictionary_free. */
#ifndef BOARDBUILDER_DICTIONARY_H
#define BOARDBUILDER_DICTIONARY_H

#include "board/buffer.h"
#include "board/word.h"

typedef struct {
    Buffer words; /* one after another, each with its '\0': "CAT\0DOG\0" */
    size_t count;
} Dictionary;

/* Leaves the dictionary empty, and ready for use again. */
void dictionary_free(Dictionary *dictionary);

/* Fills an empty dictionary from a file with a word on each line, or with a few built-in words if
 * `path` is "". Lines that are not two or more letters, such as `a` and `don't`, are counted in
 * *skipped. A file with no words is a failure, and after a failure the dictionary is empty. */
bool dictionary_load(Dictionary *dictionary, const char *path, size_t *skipped, Error *error);

/* Fails only when memory runs out. */
bool dictionary_add(Dictionary *dictionary, const Word *word, Error *error);

/* Step through the words. Both return NULL when none is left. */
const char *dictionary_first(const Dictionary *dictionary);
const char *dictionary_next(const Dictionary *dictionary, const char *word);

/* Fails unless the dictionary has this text, which must be in capitals. */
bool dictionary_check(const Dictionary *dictionary, const char *text, Error *error);

#endif
