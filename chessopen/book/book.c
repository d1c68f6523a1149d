#include "book/book.h"

#include <assert.h>
#include <stdlib.h>

#include "board/array.h"
#include "book/trail.h"

/* An opening takes at most two slots. The third stays empty, which keeps searches short. */
enum { SLOTS_FOR_EACH = 3, SIEVE_BITS = 11 };

typedef struct {
    uint64_t key;
    int number; /* the opening's index plus one, or 0 in an empty slot */
} Slot;

struct Book {
    OpeningList openings;
    int *first_twins;
    Slot *slots;
    size_t slot_count; /* a power of two */
    /* Two bits for each key. Most searches are in vain and end here, which is in the cache. */
    uint64_t sieve[1 << SIEVE_BITS];
    Horizon horizon;
    uint64_t *waypoints; /* the key after each move of each opening, in no order */
    size_t waypoint_count;
    size_t waypoint_capacity;
};

static size_t sieve_place(uint64_t key)
{
    return (size_t)(key >> (64 - SIEVE_BITS));
}

static uint64_t sieve_marks(uint64_t key)
{
    return UINT64_C(1) << (key >> 32 & 63) | UINT64_C(1) << (key >> 40 & 63);
}

static Slot *slot_for(const Book *book, uint64_t key)
{
    size_t index = (size_t)key & (book->slot_count - 1);
    while (book->slots[index].number != 0 && book->slots[index].key != key) {
        index = (index + 1) & (book->slot_count - 1);
    }
    return &book->slots[index];
}

/* Returns the opening that has the key afterwards, which is the first to have asked for it. */
static int claim(Book *book, uint64_t key, int index)
{
    Slot *slot = slot_for(book, key);
    if (slot->number == 0) {
        *slot = (Slot){key, index + 1};
        book->sieve[sieve_place(key)] |= sieve_marks(key);
    }
    return slot->number - 1;
}

static bool add_waypoints(Book *book, const Trail *trail)
{
    const size_t count = 1 + (size_t)(trail->plies < TRAIL_DEPTH ? trail->plies : TRAIL_DEPTH);
    uint64_t *keys = array_grow(book->waypoints, &book->waypoint_capacity,
                                book->waypoint_count + count, sizeof *keys);
    if (keys == NULL) {
        return false;
    }
    memcpy(keys + book->waypoint_count, trail->keys, count * sizeof *keys);
    book->waypoints = keys;
    book->waypoint_count += count;
    return true;
}

/* False when memory runs out. */
static bool index_opening(Book *book, int index, const Position *initial)
{
    const Opening *opening = book->openings.items[index];
    Trail trail;
    trail_start(&trail, initial);
    for (size_t i = 0; i < opening_move_count(opening); i++) {
        trail_follow_text(&trail, opening_move(opening, i));
    }
    horizon_add(&book->horizon, &trail.position);
    book->first_twins[index] = claim(book, trail.key, index);
    if (book->first_twins[index] != index && trail.plies <= TRAIL_DEPTH) {
        claim(book, trail_path(&trail, trail.plies), index);
    }
    return add_waypoints(book, &trail);
}

Book *book_create(OpeningList *openings, Error *error)
{
    Book *book = calloc(1, sizeof *book);
    if (book == NULL) {
        opening_list_free(openings);
        error_no_memory(error);
        return NULL;
    }
    book->openings = *openings;
    *openings = (OpeningList){0};
    book->slot_count = 1;
    while (book->slot_count < SLOTS_FOR_EACH * book->openings.count) {
        book->slot_count *= 2;
    }
    book->slots = calloc(book->slot_count, sizeof *book->slots);
    book->first_twins = calloc(book->openings.count + 1, sizeof *book->first_twins);
    bool has_memory = book->slots != NULL && book->first_twins != NULL;
    const Position initial = position_initial();
    for (size_t i = 0; i < book->openings.count && has_memory; i++) {
        has_memory = index_opening(book, (int)i, &initial);
    }
    if (!has_memory) {
        book_destroy(book);
        error_no_memory(error);
        return NULL;
    }
    horizon_close(&book->horizon);
    return book;
}

void book_destroy(Book *book)
{
    if (book != NULL) {
        opening_list_free(&book->openings);
        free(book->first_twins);
        free(book->slots);
        free(book->waypoints);
        free(book);
    }
}

OpeningList book_dissolve(Book *book)
{
    const OpeningList openings = book->openings;
    book->openings = (OpeningList){0};
    book_destroy(book);
    return openings;
}

const OpeningList *book_openings(const Book *book)
{
    return &book->openings;
}

const Opening *book_opening(const Book *book, int index)
{
    assert(index >= BOOK_NO_OPENING && index < (int)book->openings.count);
    return index != BOOK_NO_OPENING ? book->openings.items[index] : NULL;
}

int book_find(const Book *book, uint64_t key)
{
    const bool may_be_there = (sieve_marks(key) & ~book->sieve[sieve_place(key)]) == 0;
    return may_be_there ? slot_for(book, key)->number - 1 : BOOK_NO_OPENING;
}

bool book_passes_through(const Book *book, uint64_t key)
{
    for (size_t i = 0; i < book->waypoint_count; i++) {
        if (book->waypoints[i] == key) {
            return true;
        }
    }
    return false;
}

int book_first_twin(const Book *book, int index)
{
    assert(index >= 0 && index < (int)book->openings.count);
    return book->first_twins[index];
}

const Horizon *book_horizon(const Book *book)
{
    return &book->horizon;
}
