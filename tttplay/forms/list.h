/* A list with one row selected, which scrolls to keep that row in sight. */
#ifndef TTTPLAY_FORMS_LIST_H
#define TTTPLAY_FORMS_LIST_H

typedef struct {
    int count;
    int height; /* the rows in sight at once */
    int top;    /* the first of those */
    int selected;
} List;

/* Selects the row, or the nearest one that exists. */
void list_select(List *list, int row);

#endif
