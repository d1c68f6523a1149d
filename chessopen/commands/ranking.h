/* The openings of a book with their counts: merged by name, and sorted by frequency. */
#ifndef CHESSOPEN_RANKING_H
#define CHESSOPEN_RANKING_H

#include "book/book.h"
#include "commands/tally.h"

typedef struct {
    Span name; /* in the book; empty for the games that have no opening */
    char eco[sizeof "A00-E99"];
    Tally tally;
} Rank;

/* `tallies` has one entry for the games with no opening, and then one for each opening. `ranks`
 * has room for as many. Returns the number of ranks, none of them without games. With `by_family`
 * a name ends at its colon, and `eco` is the range of the codes that it covers. */
size_t ranking_make(const Book *book, const Tally *tallies, bool by_family, Rank *ranks);

#endif
