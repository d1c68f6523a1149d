/* A list of texts, which it owns. Start from {0} and end with list_free. */
#ifndef GRADER_LIST_H
#define GRADER_LIST_H

#include "board/error.h"

typedef struct {
    char **items; /* once there are any, NULL follows the last, as in argv */
    size_t count;
    size_t capacity;
} List;

/* Adds a copy of the text. */
bool list_add(List *list, const char *text, Error *error);

/* Sorts by bytes, so the order is the same in every locale. */
void list_sort(List *list);

void list_free(List *list);

#endif
