/* The Opening ADT: a name, its moves, and how it has fared in tournaments.
 *
 * An opening keeps its own copy of every text. A text that an accessor returns is valid until that
 * attribute changes. A mutator that fails leaves the opening as it was. */
#ifndef CHESSOPEN_OPENING_H
#define CHESSOPEN_OPENING_H

#include "board/error.h"

enum { OPENING_MOVE_SLOTS = 6, OPENING_ECO_LENGTH = 3 };

typedef struct Opening Opening;

/* An opening with no moves and no figures, for opening_destroy. NULL when memory runs out. */
Opening *opening_create(const char *name, Error *error);

/* Accepts NULL. */
void opening_destroy(Opening *opening);

/* The whole name, which may start with an ECO code: "C50 Italian Game". */
const char *opening_name(const Opening *opening);
bool opening_set_name(Opening *opening, const char *name, Error *error);

/* The two parts of the name: "C50", or "" when there is no code, and "Italian Game". */
const char *opening_eco(const Opening *opening);
const char *opening_title(const Opening *opening);

/* Moves are half-moves, counted from 0. A slot past the last move is empty: "". */
size_t opening_move_count(const Opening *opening);
const char *opening_move(const Opening *opening, size_t index);

/* Replaces a move, or adds one when `index` is the number of moves. */
bool opening_set_move(Opening *opening, size_t index, const char *move, Error *error);

/* A string, because it can be too large for an int. It is "" when it is not known. */
const char *opening_times_played(const Opening *opening);
bool opening_set_times_played(Opening *opening, const char *times, Error *error);

/* The percentages mean something only once they have been set. */
bool opening_has_percentages(const Opening *opening);
double opening_white_percent(const Opening *opening);
double opening_draw_percent(const Opening *opening);
double opening_black_percent(const Opening *opening);
void opening_set_percentages(Opening *opening, double white, double draw, double black);
void opening_clear_percentages(Opening *opening);

#endif
