#include "pool.h"

#include <assert.h>

void pool_fill(Pool *pool, const Layout *layout)
{
    pool->count = layout->square_count;
    for (int i = 0; i < pool->count; i++) {
        pool->tiles[i] = layout->squares[i].letter;
    }
}

char pool_draw(Pool *pool, Random *random)
{
    assert(pool->count > 0);
    const int place = random_below(random, pool->count);
    const char tile = pool->tiles[place];
    pool->count--;
    pool->tiles[place] = pool->tiles[pool->count]; /* the last one fills the gap */
    return tile;
}

char pool_exchange(Pool *pool, char tile, Random *random)
{
    const char drawn = pool_draw(pool, random);
    pool->tiles[pool->count++] = tile;
    return drawn;
}

int pool_count_of(const Pool *pool, char letter)
{
    int count = 0;
    for (int i = 0; i < pool->count; i++) {
        if (pool->tiles[i] == letter) {
            count++;
        }
    }
    return count;
}
