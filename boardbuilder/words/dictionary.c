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
static uint32_t hash(const char *text)
{
    uint32_t value = UINT32_C(2166136261);
    for (; *text != '\0'; text++) {
        value = (value ^ (unsigned char)*text) * UINT32_C(16777619);
    }
    return value;
}

/* The place in the table that holds the text, or else the free place where it belongs. */
static uint32_t *find_place(const Dictionary *dictionary, const char *text)
{
    const size_t mask = dictionary->table_size - 1; /* the size is a power of two */
    size_t place = hash(text) & mask;
    while (dictionary->table[place] != 0 &&
           strcmp(dictionary->words[dictionary->table[place] - 1].text, text) != 0) {
        place = (place + 1) & mask;
    }
    return &dictionary->table[place];
}

static bool grow_table(Dictionary *dictionary)
{
    const size_t size = dictionary->table_size > 0 ? dictionary->table_size * 4 : FIRST_TABLE_SIZE;
    uint32_t *table = calloc(size, sizeof *table);
    if (table == NULL) {
        return false;
    }
    free(dictionary->table);
    dictionary->table = table;
    dictionary->table_size = size;
    for (size_t i = 0; i < dictionary->count; i++) {
        *find_place(dictionary, dictionary->words[i].text) = (uint32_t)i + 1;
    }
    return true;
}

bool dictionary_add(Dictionary *dictionary, const Word *word, Error *error)
{
    /* A table that is at most half full keeps every search short. */
    if (dictionary->count >= dictionary->table_size / 2 && !grow_table(dictionary)) {
        return error_no_memory(error);
    }
    uint32_t *place = find_place(dictionary, word->text);
    if (*place != 0) {
        return true;
    }
    Spelling *words =
        array_grow(dictionary->words, &dictionary->capacity, dictionary->count + 1, sizeof *words);
    if (words == NULL) {
        return error_no_memory(error);
    }
    dictionary->words = words;
    memcpy(words[dictionary->count].text, word->text, sizeof word->text);
    *place = (uint32_t)++dictionary->count;
    return true;
}

bool dictionary_has(const Dictionary *dictionary, const char *text)
{
    return dictionary->count > 0 && *find_place(dictionary, text) != 0;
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
