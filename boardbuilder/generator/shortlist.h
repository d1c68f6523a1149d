/* The best few of very many ways to add one word to one of many boards. */
#ifndef BOARDBUILDER_SHORTLIST_H
#define BOARDBUILDER_SHORTLIST_H

#include <stdint.h>

#include "generator/lexicon.h"

typedef struct {
    int rank;      /* higher is better */
    int parent;    /* the board that the word is added to */
    uint64_t hash; /* of the board that results */
    Slot slot;
    Entry entry;
} Candidate;

typedef struct {
    Candidate *items; /* a heap, with the worst first */
    int count;
    int capacity;
    uint64_t *hashes; /* those seen lately, each at the place that it hashes to */
    size_t hash_count;
} Shortlist;

/* False when memory runs out. Either way, end with shortlist_free. */
bool shortlist_init(Shortlist *list, int capacity);
void shortlist_free(Shortlist *list);

void shortlist_clear(Shortlist *list);

/* The rank that a candidate must beat to be kept. */
int shortlist_bar(const Shortlist *list);

/* Keeps the candidate, in place of the worst if the list is full. The same words can be laid in
 * many orders, so one whose hash was seen lately is ignored. */
void shortlist_offer(Shortlist *list, const Candidate *candidate);

#endif
