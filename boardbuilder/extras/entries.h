/* Turning the cells of a list into words: cutting each into entries, dropping what people write
 * around a word, and noting what is skipped or changed so that the user can be told.
 *
 * Set the first three fields and zero the rest, and end with entries_free. */
#ifndef BOARDBUILDER_ENTRIES_H
#define BOARDBUILDER_ENTRIES_H

#include "board/escape.h"
#include "board/reader.h"
#include "vocabulary.h"

/* What becomes of an entry with spaces, hyphens or apostrophes in it. */
typedef enum { SPACES_SKIP, SPACES_JOIN, SPACES_SPLIT, SPACES_LAST } Spaces;

enum { ENTRIES_MOST_NAMED = 20, WARNINGS_CAPACITY = 32 };

typedef struct {
    int count;
    Error items[WARNINGS_CAPACITY];
} Warnings;

/* A word that lost some of its spelling. */
typedef struct {
    Excerpt typed;
    Word word;
    bool is_merged; /* does another entry give the same word? */
} ChangedWord;

typedef struct {
    const LineReader *reader; /* for the line of a warning */
    Spaces spaces;
    bool keeps_accents;
    Vocabulary dictionary;
    size_t skipped_count;
    Error skipped[ENTRIES_MOST_NAMED];
    Error advice; /* the option that would save a skipped entry, once it has a message */
    size_t changed_count;
    ChangedWord changed[ENTRIES_MOST_NAMED];
} Entries;

/* Frees the dictionary too, and leaves the entries ready to start again. */
void entries_free(Entries *entries);

/* Where a cell stands in a line that a person typed as one list, such as `cat, dog and hen`. */
typedef struct {
    bool has_before;
    bool has_after;
} Neighbours;

/* Both fail only when memory runs out. A cell, which is cut up, may be `1. cat 2. dog (pet)`. A
 * word that is already spelled comes with the text that it was spelled from. */
bool entries_read_cell(Entries *entries, char *cell, Neighbours neighbours, Error *error);
bool entries_add(Entries *entries, const char *typed, Word word, Error *error);

/* Adds the warnings about what was skipped or changed. */
void entries_warn(const Entries *entries, Warnings *warnings);

/* The bytes that a tick, a box for one or a bullet takes at the start of an item, or else 0. */
size_t entries_measure_box(const char *item);

/* Finds what parts the first cell of `cat - a pet` or `cat: a pet` in two. NULL if nothing does. */
char *entries_find_pair_mark(char *text, size_t *length);

#endif
