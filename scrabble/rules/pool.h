/* The bag of tiles that nobody holds yet. A Pool is a plain value.
 *
 * A saved game holds a seed and not the tiles drawn, so which tile a random number picks here must
 * never change. */
#ifndef SCRABBLE_POOL_H
#define SCRABBLE_POOL_H

#include "board/random.h"
#include "rules/layout.h"

typedef struct {
    int count;
    char tiles[MAX_SPOTS]; /* their order tells nothing of which comes next */
} Pool;

/* Fills the pool with one tile for each lettered cell of the board. */
void pool_fill(Pool *pool, const Layout *layout);

/* Takes a random tile. The pool must not be empty. */
char pool_draw(Pool *pool, Random *random);

/* Trades a tile for another. It draws first, so the same tile never comes straight back. */
char pool_exchange(Pool *pool, char tile, Random *random);

/* How many of its tiles show this letter. */
int pool_count_of(const Pool *pool, char letter);

#endif
