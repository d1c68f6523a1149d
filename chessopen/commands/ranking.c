#include "commands/ranking.h"

#include <stdlib.h>

static int compare_spans(Span a, Span b)
{
    const int order = memcmp(a.start, b.start, a.length < b.length ? a.length : b.length);
    return order != 0 ? order : (a.length > b.length) - (a.length < b.length);
}

static int by_name(const void *first, const void *second)
{
    const Rank *a = first;
    const Rank *b = second;
    const int order = compare_spans(a->name, b->name);
    return order != 0 ? order : strcmp(a->eco, b->eco);
}

static int by_frequency(const void *first, const void *second)
{
    const uint64_t a = tally_total(&((const Rank *)first)->tally);
    const uint64_t b = tally_total(&((const Rank *)second)->tally);
    return a != b ? (a < b) - (a > b) : by_name(first, second);
}

static Rank rank_of(const Opening *opening, const Tally *tally, bool by_family)
{
    Rank rank = {.name = span_of(""), .tally = *tally};
    if (opening != NULL) {
        const char *title = opening_title(opening);
        rank.name = (Span){title, by_family ? strcspn(title, ":") : strlen(title)};
        span_copy(span_of(opening_eco(opening)), rank.eco, sizeof rank.eco);
    }
    return rank;
}

/* The codes arrive in rising order. */
static void widen_range(char *range, const char *eco)
{
    if (*range == '\0') {
        memcpy(range, eco, OPENING_ECO_LENGTH + 1);
    } else if (strcmp(range, eco) != 0) {
        range[OPENING_ECO_LENGTH] = '-';
        memcpy(range + OPENING_ECO_LENGTH + 1, eco, OPENING_ECO_LENGTH + 1);
    }
}

static size_t merge(Rank *ranks, size_t count, bool by_family)
{
    size_t merged = 0;
    for (size_t i = 0; i < count; i++) {
        Rank *last = merged > 0 ? &ranks[merged - 1] : NULL;
        if (last != NULL && compare_spans(last->name, ranks[i].name) == 0 &&
            (by_family || strcmp(last->eco, ranks[i].eco) == 0)) {
            tally_add(&last->tally, &ranks[i].tally);
            widen_range(last->eco, ranks[i].eco);
        } else {
            ranks[merged++] = ranks[i];
        }
    }
    return merged;
}

size_t ranking_make(const Book *book, const Tally *tallies, bool by_family, Rank *ranks)
{
    size_t count = 0;
    for (size_t i = 0; i <= book_openings(book)->count; i++) {
        if (tally_total(&tallies[i]) > 0) {
            ranks[count++] = rank_of(book_opening(book, (int)i - 1), &tallies[i], by_family);
        }
    }
    qsort(ranks, count, sizeof *ranks, by_name);
    count = merge(ranks, count, by_family);
    qsort(ranks, count, sizeof *ranks, by_frequency);
    return count;
}
