/* A list of openings, indexed by the positions that they reach. Threads may share a Book.
 *
 * The list, the openings and the reachability that a book shows are its own, and last as long as it
 * does. */
#ifndef CHESSOPEN_BOOK_H
#define CHESSOPEN_BOOK_H

#include "book/entry.h"
#include "book/sequence.h"

enum { BOOK_NO_OPENING = -1 };

typedef struct Book Book;

/* Takes over the openings, even when it fails. Returns a book for book_destroy, or NULL. A line of
 * the built-in table that has the position of a broad opening becomes its `finer` one. */
Book *book_create(EntryList *openings, Error *error);

/* Accepts NULL. */
void book_destroy(Book *book);

const EntryList *book_openings(const Book *book);

/* Openings go by their place in the list. NULL for BOOK_NO_OPENING. */
const Entry *book_opening(const Book *book, int index);

/* The first opening whose MoveSequence ends with this key. The later ones with that key, its twins,
 * are found by their sequence_order_key instead. */
int book_find(const Book *book, uint64_t key);

typedef struct {
    int opening; /* or BOOK_NO_OPENING */
    int plies;   /* after which the game reached it */
    int finer;   /* the last that is or has a line of the built-in table, or else the same */
} Match;

/* Names a game: it gets the last opening that it reaches in NAMING_DEPTH half-moves. Of twins it
 * takes the one that the game follows move for move, or else the first. */
Match book_match(const Book *book, const MoveSequence *sequence);

typedef struct {
    int openings[NAMING_DEPTH + 1];
    int count;
} Reached;

/* Lists every opening on the way, once each, and of twins only the first. */
void book_list_reached(const Book *book, const MoveSequence *sequence, Reached *reached);

/* Which of a game's keys, at most 64, lie on the way to an opening? The result has a bit for each.
 * The lines of the built-in table count `with_table`. It replays the whole book, so it is not for
 * every game of a file. */
uint64_t book_passes_through(const Book *book, bool with_table, const uint64_t *keys, int count);

/* The first opening that reaches the same position as this one, which is usually itself. */
int book_first_twin(const Book *book, int index);

const Reachability *book_reachability(const Book *book);

#endif
