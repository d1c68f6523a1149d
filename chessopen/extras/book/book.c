#include "book/book.h"

#include <assert.h>
#include <stdlib.h>

#include "board/array.h"
#include "board/text.h"
#include "book/naming.h"

/* An opening takes at most two slots. The third stays empty, which keeps searches short. */
enum { SLOTS_FOR_EACH = 3, BLOOM_BITS = 11 };

typedef struct {
    uint64_t key;
    int number; /* the opening's index plus one, or 0 in an empty slot */
} Slot;

struct Book {
    EntryList openings;
    int *first_twins;
    Slot *slots;
    size_t slot_count; /* a power of two */
    /* Two bits for each key. Most searches are in vain and end here, which is in the cache. */
    uint64_t bloom_filter[1 << BLOOM_BITS];
    Reachability reachability;
    uint64_t *line_keys; /* the key after each move of each opening, in no order */
    size_t line_key_count;
    size_t line_key_capacity;
};

Entry *entries_add(EntryList *list, const char *name, Error *error)
{
    Entry *items = array_grow(list->items, &list->capacity, list->count + 1, sizeof *items);
    list->items = items != NULL ? items : list->items;
    char *copy = items != NULL ? text_copy(name) : NULL;
    if (copy == NULL) {
        error_no_memory(error);
        return NULL;
    }
    Entry *entry = &items[list->count++];
    *entry = (Entry){.name = copy};
    if (name[0] >= 'A' && name[0] <= 'E' && text_is_digit(name[1]) && text_is_digit(name[2]) &&
        text_is_space(name[ECO_LENGTH])) {
        memcpy(entry->eco, name, ECO_LENGTH);
    }
    entry->title = copy + strlen(entry->eco);
    entry->title += strspn(entry->title, " \t");
    return entry;
}

void entries_free(EntryList *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i].name);
        buffer_free(&list->items[i].moves.text);
        free(list->items[i].times_played);
    }
    free(list->items);
    *list = (EntryList){0};
}

static size_t bloom_index(uint64_t key)
{
    return (size_t)(key >> (64 - BLOOM_BITS));
}

static uint64_t bloom_bits(uint64_t key)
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
        book->bloom_filter[bloom_index(key)] |= bloom_bits(key);
    }
    return slot->number - 1;
}

static bool add_line_keys(Book *book, const MoveSequence *sequence)
{
    const size_t count =
        1 + (size_t)(sequence->plies < NAMING_DEPTH ? sequence->plies : NAMING_DEPTH);
    uint64_t *keys = array_grow(book->line_keys, &book->line_key_capacity,
                                book->line_key_count + count, sizeof *keys);
    if (keys == NULL) {
        return false;
    }
    memcpy(keys + book->line_key_count, sequence->keys, count * sizeof *keys);
    book->line_keys = keys;
    book->line_key_count += count;
    return true;
}

/* False when memory runs out. */
static bool index_opening(Book *book, int index, const Position *initial)
{
    MoveSequence sequence;
    sequence_start(&sequence, initial);
    for (const char *rest = buffer_text(&book->openings.items[index].moves.text); *rest != '\0';) {
        const Span word = {rest, strcspn(rest, " ")};
        sequence_follow_text(&sequence, word);
        rest = span_end(word) + (*span_end(word) == ' ');
    }
    reachability_add(&book->reachability, &sequence.position);
    book->first_twins[index] = claim(book, sequence.key, index);
    if (book->first_twins[index] != index && sequence.plies <= NAMING_DEPTH) {
        claim(book, sequence_order_key(&sequence, sequence.plies), index);
    }
    return add_line_keys(book, &sequence);
}

Book *book_create(EntryList *openings, Error *error)
{
    Book *book = calloc(1, sizeof *book);
    if (book == NULL) {
        entries_free(openings);
        error_no_memory(error);
        return NULL;
    }
    book->openings = *openings;
    *openings = (EntryList){0};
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
    reachability_close(&book->reachability);
    return book;
}

void book_destroy(Book *book)
{
    if (book != NULL) {
        entries_free(&book->openings);
        free(book->first_twins);
        free(book->slots);
        free(book->line_keys);
        free(book);
    }
}

const EntryList *book_openings(const Book *book)
{
    return &book->openings;
}

const Entry *book_opening(const Book *book, int index)
{
    assert(index >= BOOK_NO_OPENING && index < (int)book->openings.count);
    return index != BOOK_NO_OPENING ? &book->openings.items[index] : NULL;
}

int book_find(const Book *book, uint64_t key)
{
    const bool may_be_there = (bloom_bits(key) & ~book->bloom_filter[bloom_index(key)]) == 0;
    return may_be_there ? slot_for(book, key)->number - 1 : BOOK_NO_OPENING;
}

bool book_passes_through(const Book *book, uint64_t key)
{
    for (size_t i = 0; i < book->line_key_count; i++) {
        if (book->line_keys[i] == key) {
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

const Reachability *book_reachability(const Book *book)
{
    return &book->reachability;
}
