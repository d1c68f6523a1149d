/* A list of openings, indexed by the positions that they reach. Threads may share a Book.
 *
 * The list, the openings and the reachability that a book shows are its own, and last as long as it
 * does. */
#ifndef CHESSOPEN_BOOK_H
#define CHESSOPEN_BOOK_H

#include "assignment/parse.h"
#include "book/reachability.h"

enum { BOOK_NO_OPENING = -1, ECO_LENGTH = 3 };

/* An opening as catalogues have it. Unlike the assignment's, it may have a code, more than six
 * moves, and no figures. */
typedef struct {
    char *name;               /* "C50 Italian Game" */
    char eco[ECO_LENGTH + 1]; /* "C50", or "" when the name starts with no code */
    const char *title;        /* the rest of the name */
    MoveList moves;
    char *times_played; /* NULL when it is not known */
    bool has_percentages;
    Percentages percentages;
} Entry;

/* Start from {0}. It owns the entries and their texts. */
typedef struct {
    Entry *items;
    size_t count;
    size_t capacity;
} EntryList;

/* Adds an entry with no moves, which stays in place until the next. NULL when memory runs out. */
Entry *entries_add(EntryList *list, const char *name, Error *error);
void entries_free(EntryList *list);

typedef struct Book Book;

/* Takes over the openings, even when it fails. Returns a book for book_destroy, or NULL. */
Book *book_create(EntryList *openings, Error *error);

/* Accepts NULL. */
void book_destroy(Book *book);

const EntryList *book_openings(const Book *book);

/* Openings go by their place in the list. NULL for BOOK_NO_OPENING. */
const Entry *book_opening(const Book *book, int index);

/* The first opening whose MoveSequence ends with this key. The later ones with that key, its twins,
 * are found by their sequence_order_key instead. */
int book_find(const Book *book, uint64_t key);

/* Does any opening's MoveSequence have this key on its way? It searches them all, so it is not for
 * every game of a file. */
bool book_passes_through(const Book *book, uint64_t key);

/* The first opening that reaches the same position as this one, which is usually itself. */
int book_first_twin(const Book *book, int index);

const Reachability *book_reachability(const Book *book);

#endif
