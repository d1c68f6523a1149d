#include "generator/shortlist.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

enum { HASHES_PER_ITEM = 32 };

bool shortlist_init(Shortlist *list, int capacity)
{
    assert(capacity > 0);
    *list = (Shortlist){.capacity = capacity, .hash_count = (size_t)capacity * HASHES_PER_ITEM};
    list->items = calloc((size_t)capacity, sizeof *list->items);
    list->hashes = calloc(list->hash_count, sizeof *list->hashes);
    return list->items != NULL && list->hashes != NULL;
}

void shortlist_free(Shortlist *list)
{
    free(list->items);
    free(list->hashes);
}

/* The hashes can stay: the next round's boards have one word more, and so other hashes. */
void shortlist_clear(Shortlist *list)
{
    list->count = 0;
}

int shortlist_bar(const Shortlist *list)
{
    return list->count < list->capacity ? INT_MIN : list->items[0].rank;
}

/* Opens a place at the end of the heap, and moves it up past better items. */
static int make_room(Shortlist *list, int rank)
{
    int place = list->count++;
    for (; place > 0 && list->items[(place - 1) / 2].rank > rank; place = (place - 1) / 2) {
        list->items[place] = list->items[(place - 1) / 2];
    }
    return place;
}

/* Drops the worst item, and moves its place down past worse items. */
static int drop_worst(Shortlist *list, int rank)
{
    int place = 0;
    for (int child = 1; child < list->count; child = 2 * place + 1) {
        if (child + 1 < list->count && list->items[child + 1].rank < list->items[child].rank) {
            child++;
        }
        if (list->items[child].rank >= rank) {
            break;
        }
        list->items[place] = list->items[child];
        place = child;
    }
    return place;
}

void shortlist_offer(Shortlist *list, const Candidate *candidate)
{
    uint64_t *seen = &list->hashes[candidate->hash % list->hash_count];
    if (candidate->rank <= shortlist_bar(list) || *seen == candidate->hash) {
        return;
    }
    *seen = candidate->hash;
    const bool is_full = list->count == list->capacity;
    const int place =
        is_full ? drop_worst(list, candidate->rank) : make_room(list, candidate->rank);
    list->items[place] = *candidate;
}
