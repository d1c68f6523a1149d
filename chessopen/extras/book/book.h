/* A list of openings, indexed by the positions that they reach. Threads may share a Book.
 *
 * The list, the openings and the reachability that a book shows are its own, and last as long as it
 * does. */
#ifndef CHESSOPEN_BOOK_H
#define CHESSOPEN_BOOK_H

#include "assignment/opening.h"
#include "board/error.h"
#include "book/reachability.h"
#include "chess/span.h"

enum { BOOK_NO_OPENING = -1, ECO_LENGTH = 3 };

/* An opening as catalogues have it. Unlike the assignment's, it may have a code, more than six
 * moves, and no figures. A file can hold millions, so its texts follow it in the same block.
 *
 * Every opening of a file gives both a name and a code. The built-in book has two parts: broad
 * openings, which give names, and a much finer table, which gives codes. */
typedef struct {
    Percentages percentages;
    bool has_percentages;
    bool gives_name;
    bool gives_code;
    char eco[ECO_LENGTH + 1]; /* "C50", or "" when the name starts with no code */
    char name[];              /* "C50 Italian Game" */
} Entry;

/* The name without its code. */
const char *entry_title(const Entry *entry);

/* With a space between them. */
const char *entry_moves(const Entry *entry);

/* "" when it is not known. */
const char *entry_times_played(const Entry *entry);

/* Writes "40.7 27.0 32.3", if the separator is a space. */
void percentages_write(Buffer *out, const Percentages *percentages, char separator);

/* Start from {0}. It owns the entries. */
typedef struct {
    Entry **items;
    size_t count;
    size_t capacity;
} EntryList;

/* Adds an entry with no percentages. NULL when memory runs out. */
Entry *entries_add(EntryList *list, Span name, Span moves, Span times_played, Error *error);
void entries_free(EntryList *list);

typedef struct Book Book;

/* Takes over the openings, even when it fails. Returns a book for book_destroy, or NULL. An entry
 * that gives only a code is merged with an earlier one of the same position. */
Book *book_create(EntryList *openings, Error *error);

/* Accepts NULL. */
void book_destroy(Book *book);

/* Do some of its openings give only a code? */
bool book_has_table(const Book *book);

const EntryList *book_openings(const Book *book);

/* Openings go by their place in the list. NULL for BOOK_NO_OPENING. */
const Entry *book_opening(const Book *book, int index);

/* The first opening whose MoveSequence ends with this key. The later ones with that key, its twins,
 * are found by their sequence_order_key instead. */
int book_find(const Book *book, uint64_t key);

/* The same for the last of the keys that has an opening. It searches back from *index, which it
 * leaves at that key. */
int book_find_last(const Book *book, const uint64_t *keys, int *index);

bool book_has_twins(const Book *book);

/* Which of a game's keys, at most 64, lie on the way to an opening? The result has a bit for each.
 * Openings that give only a code count `with_table`. It replays the whole book, so it is not for
 * every game of a file. */
uint64_t book_passes_through(const Book *book, bool with_table, const uint64_t *keys, int count);

/* The first opening that reaches the same position as this one, which is usually itself. */
int book_first_twin(const Book *book, int index);

const Reachability *book_reachability(const Book *book);

#endif
