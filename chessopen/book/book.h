/* A list of openings, indexed by the positions that they reach. Threads may share a Book.
 *
 * The list, the openings and the horizon that a book shows are its own, and last as long as it
 * does. */
#ifndef CHESSOPEN_BOOK_H
#define CHESSOPEN_BOOK_H

#include "assignment/opening_list.h"
#include "book/horizon.h"

enum { BOOK_NO_OPENING = -1 };

typedef struct Book Book;

/* Takes over the openings, even when it fails. Returns a book for book_destroy, or NULL. */
Book *book_create(OpeningList *openings, Error *error);

/* Accepts NULL. */
void book_destroy(Book *book);

/* Destroys the book but for its openings, which are the caller's to change and to free. */
OpeningList book_dissolve(Book *book);

const OpeningList *book_openings(const Book *book);

/* Openings go by their place in the list. NULL for BOOK_NO_OPENING. */
const Opening *book_opening(const Book *book, int index);

/* The first opening whose Trail ends with this key. The later ones with that key, its twins, are
 * found by their trail_path instead. */
int book_find(const Book *book, uint64_t key);

/* Does any opening's Trail have this key on its way? It searches them all, so it is not for every
 * game of a file. */
bool book_passes_through(const Book *book, uint64_t key);

/* The first opening that reaches the same position as this one, which is usually itself. */
int book_first_twin(const Book *book, int index);

const Horizon *book_horizon(const Book *book);

#endif
