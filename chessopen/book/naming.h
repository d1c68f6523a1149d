/* Naming a game: it gets the last opening of the book that it reaches in BOOK_DEPTH half-moves. */
#ifndef CHESSOPEN_NAMING_H
#define CHESSOPEN_NAMING_H

#include "assignment/game.h"
#include "book/book.h"
#include "book/trail.h"

/* The openings that a game has reached so far. */
typedef struct {
    int reached[BOOK_DEPTH + 1]; /* in order, as first twins; a repetition repeats them */
    int reached_count;
    int plies;     /* when it reached the last one */
    uint64_t path; /* and by which moves */
} Naming;

/* Forgets every opening. */
void naming_clear(Naming *naming);

/* Notes where the trail stands: call it at the start and after each move. False once no later
 * move can change the name. */
bool naming_note(Naming *naming, const Book *book, const Trail *trail);

/* The game's opening, or BOOK_NO_OPENING. Of twins it is the one that the game follows move for
 * move, if there is one. */
int naming_result(const Naming *naming, const Book *book);

/* All of the above for a Game. NULL when it has no opening. */
const Opening *naming_of_game(const Book *book, const Game *game);

#endif
