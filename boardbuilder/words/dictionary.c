#include "words/dictionary.h"

#include <stdlib.h>
#include <string.h>

#include "board/array.h"
#include "board/text.h"

enum { FIRST_TABLE_SIZE = 256, SHORT_WORD_LENGTH = 4 };

void dictionary_free(Dictionary *dictionary)
{
    free(dictionary->words);
    free(dictionary->table);
    *dictionary = (Dictionary){0};
}

/* FNV-1a, by Fowler, Noll and Vo. */
static uint32_t hash_of(const char *text)
{
    uint32_t value = UINT32_C(2166136261);
    for (; *text != '\0'; text++) {
        value = (value ^ (unsigned char)*text) * UINT32_C(16777619);
    }
    return value;
}

static bool holds(const Dictionary *dictionary, Bucket bucket, const char *text, uint32_t hash)
{
    return bucket.hash == hash && strcmp(dictionary->words[bucket.number - 1].text, text) == 0;
}

/* The bucket that holds the text, or else the free one where it belongs. */
static Bucket *find_bucket(const Dictionary *dictionary, const char *text, uint32_t hash)
{
    const size_t mask = dictionary->table_size - 1; /* the size is a power of two */
    size_t place = hash & mask;
    while (dictionary->table[place].number != 0 &&
           !holds(dictionary, dictionary->table[place], text, hash)) {
        place = (place + 1) & mask;
    }
    return &dictionary->table[place];
}

static bool grow_table(Dictionary *dictionary)
{
    Bucket *old = dictionary->table;
    const size_t old_size = dictionary->table_size;
    const size_t size = old_size > 0 ? old_size * 4 : FIRST_TABLE_SIZE;
    Bucket *table = calloc(size, sizeof *table);
    if (table == NULL) {
        return false;
    }
    dictionary->table = table;
    dictionary->table_size = size;
    for (size_t i = 0; i < old_size; i++) {
        if (old[i].number != 0) {
            *find_bucket(dictionary, dictionary->words[old[i].number - 1].text, old[i].hash) =
                old[i];
        }
    }
    free(old);
    return true;
}

bool dictionary_add(Dictionary *dictionary, const Word *word, Error *error)
{
    /* A table that is at most half full keeps every search short. */
    if (dictionary->count >= dictionary->table_size / 2 && !grow_table(dictionary)) {
        return error_no_memory(error);
    }
    const uint32_t hash = hash_of(word->text);
    Bucket *bucket = find_bucket(dictionary, word->text, hash);
    if (bucket->number != 0) {
        return true;
    }
    Spelling *words =
        array_grow(dictionary->words, &dictionary->capacity, dictionary->count + 1, sizeof *words);
    if (words == NULL) {
        return error_no_memory(error);
    }
    dictionary->words = words;
    memcpy(words[dictionary->count].text, word->text, sizeof word->text);
    *bucket = (Bucket){hash, (uint32_t)++dictionary->count};
    return true;
}

bool dictionary_has(const Dictionary *dictionary, const char *text)
{
    return dictionary->count > 0 && find_bucket(dictionary, text, hash_of(text))->number != 0;
}

/* The lengths alone rule out most words, at a fraction of the cost of the distance. */
static bool is_slips_away(const char *a, const char *b, size_t slips)
{
    return strlen(a) <= strlen(b) + slips && strlen(b) <= strlen(a) + slips &&
           text_distance(a, b) == slips;
}

size_t dictionary_find_near(const Dictionary *dictionary, const char *text, const char *near[],
                            size_t capacity)
{
    /* Two slips turn a short word into almost any other. */
    const size_t most_slips = strlen(text) <= SHORT_WORD_LENGTH ? 1 : 2;
    size_t count = 0;
    for (size_t slips = 1; slips <= most_slips && count == 0; slips++) {
        for (size_t i = 0; i < dictionary->count && count < capacity; i++) {
            if (is_slips_away(text, dictionary->words[i].text, slips)) {
                near[count++] = dictionary->words[i].text;
            }
        }
    }
    return count;
}
