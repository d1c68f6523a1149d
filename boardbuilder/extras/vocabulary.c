#include "vocabulary.h"

#include <stdlib.h>
#include <string.h>

void vocabulary_free(Vocabulary *vocabulary)
{
    buffer_free(&vocabulary->words);
    buffer_free(&vocabulary->typed);
    free(vocabulary->seen);
    *vocabulary = (Vocabulary){0};
}

/* The place in the hash table that holds the text, or else the free one where it belongs. The hash
 * is FNV-1a, by Fowler, Noll and Vo. */
static uint32_t *find_seen(const Vocabulary *vocabulary, const char *text)
{
    uint32_t hash = UINT32_C(2166136261);
    for (const char *letter = text; *letter != '\0'; letter++) {
        hash = (hash ^ (unsigned char)*letter) * UINT32_C(16777619);
    }
    const char *words = vocabulary->words.bytes;
    uint32_t *seen = vocabulary->seen;
    size_t place = hash & (vocabulary->seen_size - 1);
    while (seen[place] != 0 && strcmp(words + seen[place] - 1, text) != 0) {
        place = (place + 1) & (vocabulary->seen_size - 1);
    }
    return &seen[place];
}

/* Makes the table afresh from the words, so that two tables never take memory at once. */
static bool rebuild_seen(Vocabulary *vocabulary)
{
    enum { FIRST_SIZE = 256, GROWTH = 4 };
    free(vocabulary->seen);
    vocabulary->seen_size = vocabulary->count > 0 ? vocabulary->seen_size * GROWTH : FIRST_SIZE;
    vocabulary->seen = calloc(vocabulary->seen_size, sizeof *vocabulary->seen);
    if (vocabulary->seen == NULL) {
        return false;
    }
    for (const char *word = vocabulary_first(vocabulary); word != NULL;
         word = vocabulary_next(vocabulary, word)) {
        *find_seen(vocabulary, word) = (uint32_t)(word - vocabulary->words.bytes) + 1;
    }
    return true;
}

bool vocabulary_add(Vocabulary *vocabulary, const Word *word, const char *typed, Error *error)
{
    const bool is_full =
        vocabulary->count == 0 || vocabulary->count > vocabulary->seen_size / 4 * 3;
    if (is_full && !rebuild_seen(vocabulary)) {
        return error_no_memory(error);
    }
    uint32_t *place = find_seen(vocabulary, word->text);
    if (*place != 0) {
        return true;
    }
    *place = (uint32_t)vocabulary->words.length + 1;
    buffer_add_bytes(&vocabulary->words, word->text, (size_t)word->length + 1);
    if (vocabulary->count < VOCABULARY_MOST_TYPED) {
        buffer_add_bytes(&vocabulary->typed, typed, strlen(typed) + 1);
        vocabulary->has_small_letters |= strpbrk(typed, "abcdefghijklmnopqrstuvwxyz") != NULL;
    }
    if (vocabulary->words.failed || vocabulary->typed.failed) {
        return error_no_memory(error);
    }
    vocabulary->count++;
    return true;
}

void vocabulary_finish(Vocabulary *vocabulary)
{
    free(vocabulary->seen);
    vocabulary->seen = NULL;
}

const char *vocabulary_first(const Vocabulary *vocabulary)
{
    return vocabulary->count > 0 ? vocabulary->words.bytes : NULL;
}

const char *vocabulary_next(const Vocabulary *vocabulary, const char *word)
{
    const char *next = word + strlen(word) + 1;
    const char *end = vocabulary->words.bytes + vocabulary->words.length;
    return next < end ? next : NULL;
}

bool vocabulary_contains(const Vocabulary *vocabulary, const char *text)
{
    const char *word = vocabulary_first(vocabulary);
    while (word != NULL && strcmp(word, text) != 0) {
        word = vocabulary_next(vocabulary, word);
    }
    return word != NULL;
}

const char *vocabulary_typed(const Vocabulary *vocabulary, const char *text)
{
    if (vocabulary->count > VOCABULARY_MOST_TYPED || !vocabulary->has_small_letters) {
        return NULL;
    }
    const char *typed = vocabulary->typed.bytes;
    for (const char *word = vocabulary_first(vocabulary); word != NULL;
         word = vocabulary_next(vocabulary, word)) {
        if (strcmp(word, text) == 0) {
            return typed;
        }
        typed += strlen(typed) + 1;
    }
    return NULL;
}
