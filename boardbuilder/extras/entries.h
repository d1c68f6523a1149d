/* The words that a list has given so far, with notes of what was skipped or changed, so that the
 * user can be told.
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

/* Adds a word, which was spelled from `typed`. It fails only when memory runs out. */
bool entries_add(Entries *entries, const char *typed, Word word, Error *error);

/* Counts a skipped entry. Returns the place for its reason, or NULL when enough are named. */
Error *entries_count_skipped(Entries *entries);

/* Adds the warnings about what was skipped or changed. */
void entries_warn(const Entries *entries, Warnings *warnings);

#endif
