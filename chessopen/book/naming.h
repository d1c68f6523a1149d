/* Naming a game: it gets the last opening of the book that it reaches in TRAIL_DEPTH half-moves. */
#ifndef CHESSOPEN_NAMING_H
#define CHESSOPEN_NAMING_H

#include "assignment/game.h"
#include "book/book.h"
#include "book/trail.h"

typedef struct {
    int opening; /* or BOOK_NO_OPENING */
    int plies;   /* after which the game reached it */
} Match;

/* Can no later move change the name? The horizon is the book's. */
static inline bool naming_is_settled(const Horizon *horizon, const Trail *trail)
{
    return trail->plies >= TRAIL_DEPTH || !horizon_is_open(horizon, &trail->position);
}

/* Of twins it takes the one that the game follows move for move, or else the first. */
Match naming_match(const Book *book, const Trail *trail);

typedef struct {
    int openings[TRAIL_DEPTH + 1];
    int count;
} Reached;

/* Lists every opening on the way, once each, and of twins only the first. */
void naming_list(const Book *book, const Trail *trail, Reached *reached);

/* NULL when the game has no opening. */
const Opening *naming_of_game(const Book *book, const Game *game);

#endif
