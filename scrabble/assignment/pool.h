/* The bag of tiles that nobody holds yet. A tile is a capital from A to Z. */
#ifndef SCRABBLE_POOL_H
#define SCRABBLE_POOL_H

#include "board.h"
#include "board/random.h"

typedef struct {
    int count;
    char tiles[MAX_SQUARES]; /* their order tells nothing of which comes next */
} Pool;

/* Fills the pool with one tile for each square of the board. */
void pool_fill(Pool *pool, const Layout *layout);

/* Takes a random tile. The pool must not be empty. */
char pool_draw(Pool *pool, Random *random);

/* Trades a tile for another. It draws first, so the same tile never comes straight back. */
char pool_exchange(Pool *pool, char tile, Random *random);

/* How many of its tiles show this letter. */
int pool_count_of(const Pool *pool, char letter);

#endif
