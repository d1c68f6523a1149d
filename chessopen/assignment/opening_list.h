/* An array of openings, which it owns. Start from `OpeningList list = {0}`. */
#ifndef CHESSOPEN_OPENING_LIST_H
#define CHESSOPEN_OPENING_LIST_H

#include "assignment/opening.h"

typedef struct {
    Opening **items;
    size_t count;
    size_t capacity;
} OpeningList;

/* Creates an opening at the end of the list and returns it. NULL when memory runs out. */
Opening *opening_list_add(OpeningList *list, const char *name, Error *error);

/* Destroys the openings, and leaves the list empty. */
void opening_list_free(OpeningList *list);

#endif
