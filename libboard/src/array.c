#include "board/array.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 16 };

void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    assert(item_size > 0);
    if (items != NULL && needed <= *capacity) {
        return items;
    }
    if (needed > SIZE_MAX / 2 / item_size) {
        return NULL;
    }
    /* Doubling keeps the cost of all the copying in proportion to the final size. */
    size_t larger = FIRST_CAPACITY;
    while (larger < needed) {
        larger *= 2;
    }
    void *grown = realloc(items, larger * item_size);
    if (grown != NULL) {
        *capacity = larger;
    }
    return grown;
}
