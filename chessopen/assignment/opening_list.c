#include "assignment/opening_list.h"

#include <stdlib.h>

#include "board/array.h"

Opening *opening_list_add(OpeningList *list, const char *name, Error *error)
{
    Opening **items = array_grow(list->items, &list->capacity, list->count + 1, sizeof(Opening *));
    if (items == NULL) {
        error_no_memory(error);
        return NULL;
    }
    list->items = items;
    Opening *opening = opening_create(name, error);
    if (opening != NULL) {
        list->items[list->count++] = opening;
    }
    return opening;
}

void opening_list_free(OpeningList *list)
{
    for (size_t i = 0; i < list->count; i++) {
        opening_destroy(list->items[i]);
    }
    free(list->items);
    *list = (OpeningList){0};
}
