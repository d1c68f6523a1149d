/* Arrays that grow, and their sizes. */
#ifndef BOARD_ARRAY_H
#define BOARD_ARRAY_H

#include <stddef.h>

#include "board/compiler.h"

BOARD_BEGIN_DECLS

/* Returns `items` with room for at least `needed` of them, and updates *capacity. Start from NULL
 * and 0, and free the result. When memory runs out it returns NULL, and `items` is still whole. */
void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size);

static inline size_t size_smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static inline int int_smaller(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_larger(int a, int b)
{
    return a > b ? a : b;
}

BOARD_END_DECLS

#endif
