#include "forms/list.h"

void list_select(List *list, int row)
{
    if (row >= list->count) {
        row = list->count - 1;
    }
    list->selected = row > 0 ? row : 0;
    if (list->selected < list->top) {
        list->top = list->selected;
    } else if (list->selected >= list->top + list->height) {
        list->top = list->selected - list->height + 1;
    }
}
