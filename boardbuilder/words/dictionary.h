/* The words that may go on a board: each once, in capitals, in the order in which they came.
 *
 * Start from `Dictionary dictionary = {0}` and end with dictionary_free. */
#ifndef BOARDBUILDER_DICTIONARY_H
#define BOARDBUILDER_DICTIONARY_H

#include <stdint.h>

#include "board/word.h"

typedef struct {
    char text[WORD_MAX_LENGTH + 1];
} Spelling;

/* A place in the hash table. Comparing hashes spares nearly every look at a word's text. */
typedef struct {
    uint32_t hash;
    uint32_t number; /* the word's position, from 1; 0 when the place is free */
} Bucket;

typedef struct {
    Spelling *words;
    size_t count;
    size_t capacity;
    Bucket *table;
    size_t table_size;
} Dictionary;

void dictionary_free(Dictionary *dictionary);

/* Adds the word's text, unless it is there already. Fails only when memory runs out. */
bool dictionary_add(Dictionary *dictionary, const Word *word, Error *error);

/* The text must be in capitals, as word_spell leaves it. */
bool dictionary_has(const Dictionary *dictionary, const char *text);

/* Finds up to `capacity` words that the text may be a slip for, all equally near, and returns how
 * many. They point into the dictionary. */
size_t dictionary_find_near(const Dictionary *dictionary, const char *text, const char *near[],
                            size_t capacity);

#endif
