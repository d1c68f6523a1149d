/* A player's prepared moves, by the positions that they are played from. Start from {0}, learn the
 * games, close it, and end with repertoire_free. Threads may share one that is closed. */
#ifndef CHESSOPEN_REPERTOIRE_H
#define CHESSOPEN_REPERTOIRE_H

#include "book/reachability.h"
#include "chess/rules.h"
#include "pgn/pgn.h"

enum { REPERTOIRE_MOST_MOVES = 1000000 };

/* Every position of the repertoire has one of these for each move, and then one with none. */
typedef struct {
    uint64_t key;
    uint32_t order;              /* in the file, where a main line comes first */
    char move[sizeof "Qa1xb2+"]; /* in standard notation, or "" */
} PreparedMove;

typedef struct {
    PreparedMove *moves; /* in the order of their keys, once it is closed */
    size_t count;
    size_t capacity;
    size_t moves_read;
    Reachability reachability;
} Repertoire;

/* Adds the game that the reader is at, with its variations. A failure is the game's fault. */
void repertoire_learn(Repertoire *repertoire, PgnReader *reader, Position start);

/* It must have learned a game. */
void repertoire_close(Repertoire *repertoire);
void repertoire_free(Repertoire *repertoire);

/* The first of a position's moves, or NULL when the repertoire does not have the position. */
const PreparedMove *repertoire_find(const Repertoire *repertoire, uint64_t key);

#endif
