#include "book/book.h"

#include <assert.h>
#include <stdlib.h>

#include "board/array.h"

enum { FIRST_SLOT_COUNT = 1 << 13, BLOOM_BITS = 11 };

/* The halves of the key make it 12 bytes, where a whole one would pad it to 16. */
typedef struct {
    uint32_t key_low;
    uint32_t key_high;
    int number; /* the opening's index plus one, or 0 in an empty slot */
} Slot;

struct Book {
    EntryList openings;
    bool has_table;
    bool has_twins;
    int *first_twins;
    Slot *slots;
    size_t slot_count; /* a power of two */
    size_t slots_used;
    /* Two bits for each key. Most searches are in vain and end here, which is in the cache. */
    uint64_t bloom_filter[1 << BLOOM_BITS];
    Reachability reachability;
};

/* Replaying the openings in turn. Neighbours mostly start alike, so each takes up from the last
 * move that it shares with the one before. */
typedef struct {
    const char *previous;
    int shared;                           /* how many of the latest one's moves it shared */
    MoveSequence after[NAMING_DEPTH + 2]; /* each number of moves; the last is for all the rest */
} Lines;

static void lines_start(Lines *lines)
{
    const Position initial = position_initial();
    lines->previous = "";
    sequence_start(&lines->after[0], &initial);
}

static const MoveSequence *lines_follow(Lines *lines, const char *moves)
{
    const char *previous = lines->previous;
    const char *rest = moves;
    MoveSequence *sequence = lines->after;
    for (size_t i = 0; moves[i] != '\0' && sequence->plies < NAMING_DEPTH; i++) {
        if (moves[i] == ' ' && (previous[i] == ' ' || previous[i] == '\0')) {
            sequence++;
            rest = moves + i + 1;
        }
        if (moves[i] != previous[i]) {
            break;
        }
    }
    lines->previous = moves;
    lines->shared = sequence->plies;
    while (*rest != '\0') {
        if (sequence->plies <= NAMING_DEPTH) {
            sequence[1] = sequence[0];
            sequence++;
        }
        const Span word = {rest, strcspn(rest, " ")};
        sequence_follow_text(sequence, word);
        rest = span_end(word) + (*span_end(word) == ' ');
    }
    return sequence;
}

static size_t bloom_index(uint64_t key)
{
    return (size_t)(key >> (64 - BLOOM_BITS));
}

static uint64_t bloom_bits(uint64_t key)
{
    return UINT64_C(1) << (key >> 32 & 63) | UINT64_C(1) << (key >> 40 & 63);
}

static uint64_t slot_key(const Slot *slot)
{
    return (uint64_t)slot->key_high << 32 | slot->key_low;
}

static Slot *slot_for(const Book *book, uint64_t key)
{
    size_t index = (size_t)key & (book->slot_count - 1);
    while (book->slots[index].number != 0 && slot_key(&book->slots[index]) != key) {
        index = (index + 1) & (book->slot_count - 1);
    }
    return &book->slots[index];
}

/* Keeps a quarter of the slots empty, so that searches are short. False when memory runs out. */
static bool make_room(Book *book)
{
    if (4 * book->slots_used < 3 * book->slot_count) {
        return true;
    }
    Slot *old = book->slots;
    const size_t old_count = book->slot_count;
    book->slot_count = old_count > 0 ? 2 * old_count : FIRST_SLOT_COUNT;
    book->slots = calloc(book->slot_count, sizeof *book->slots);
    for (size_t i = 0; i < old_count && book->slots != NULL; i++) {
        if (old[i].number != 0) {
            *slot_for(book, slot_key(&old[i])) = old[i];
        }
    }
    free(old);
    return book->slots != NULL;
}

/* Returns the opening that has the key afterwards, which is the first to have asked for it. */
static int claim(Book *book, uint64_t key, int index)
{
    Slot *slot = slot_for(book, key);
    if (slot->number == 0) {
        *slot = (Slot){(uint32_t)key, (uint32_t)(key >> 32), index + 1};
        book->slots_used++;
        book->bloom_filter[bloom_index(key)] |= bloom_bits(key);
    }
    return slot->number - 1;
}

/* Puts the entry at the end of the book's list, which has room, or else merges it. */
static void index_opening(Book *book, Entry *entry, const MoveSequence *sequence)
{
    const int index = (int)book->openings.count;
    const int twin = claim(book, sequence->key, index);
    if (twin != index && !entry->gives_name) {
        book->openings.items[twin]->finer = entry;
        return;
    }
    /* Of two with the very same moves the first keeps the name, as in the model answer. */
    if (twin != index && sequence->plies <= NAMING_DEPTH &&
        strcmp(entry_moves(entry), entry_moves(book->openings.items[twin])) != 0) {
        claim(book, sequence_order_key(sequence, sequence->plies), index);
    }
    book->has_table = book->has_table || !entry->gives_name;
    book->has_twins = book->has_twins || twin != index;
    book->first_twins[index] = twin;
    book->openings.items[book->openings.count++] = entry;
    reachability_add(&book->reachability, &sequence->position);
}

Book *book_create(EntryList *openings, Error *error)
{
    Book *book = calloc(1, sizeof *book);
    if (book == NULL) {
        entries_free(openings);
        error_no_memory(error);
        return NULL;
    }
    const size_t count = openings->count;
    book->openings = (EntryList){openings->items, 0, openings->capacity};
    *openings = (EntryList){0};
    book->first_twins = calloc(count + 1, sizeof *book->first_twins);
    bool has_memory = book->first_twins != NULL && make_room(book);
    Lines lines;
    lines_start(&lines);
    for (size_t i = 0; i < count; i++) {
        Entry *entry = book->openings.items[i];
        if (has_memory) {
            index_opening(book, entry, lines_follow(&lines, entry_moves(entry)));
            has_memory = make_room(book);
        } else {
            free(entry);
        }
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
    return index != BOOK_NO_OPENING ? book->openings.items[index] : NULL;
}

int book_find(const Book *book, uint64_t key)
{
    const bool may_be_there = (bloom_bits(key) & ~book->bloom_filter[bloom_index(key)]) == 0;
    return may_be_there ? slot_for(book, key)->number - 1 : BOOK_NO_OPENING;
}

uint64_t book_passes_through(const Book *book, bool with_table, const uint64_t *keys, int count)
{
    uint64_t found = 0;
    Lines lines;
    lines_start(&lines);
    for (size_t i = 0; i < book->openings.count; i++) {
        const Entry *entry = book->openings.items[i];
        if (!entry->gives_name && !with_table) {
            continue;
        }
        const MoveSequence *line = lines_follow(&lines, entry_moves(entry));
        for (int ply = lines.shared; ply <= line->plies && ply <= NAMING_DEPTH; ply++) {
            for (int place = 0; place < count; place++) {
                found |= (uint64_t)(keys[place] == line->keys[ply]) << place;
            }
        }
    }
    return found;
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

/* Searches back from the last opening of a game in the built-in book. The last broad opening keeps
 * its name, unless the table gives the game another code. */
static Match correct_code(const Book *book, const MoveSequence *sequence, int plies)
{
    Match coded = {.opening = BOOK_NO_OPENING};
    Match named = coded;
    for (; plies >= 0 && (coded.opening == BOOK_NO_OPENING || named.opening == BOOK_NO_OPENING);
         plies--) {
        const int opening = book_find(book, sequence->keys[plies]);
        const Entry *entry = book_opening(book, opening);
        if (entry != NULL && entry->gives_name && named.opening == BOOK_NO_OPENING) {
            named = (Match){opening, plies, opening};
        }
        if (entry != NULL && (!entry->gives_name || entry->finer != NULL) &&
            coded.opening == BOOK_NO_OPENING) {
            coded = (Match){opening, plies, opening};
        }
    }
    if (named.opening == BOOK_NO_OPENING || coded.opening == BOOK_NO_OPENING) {
        return named.opening != BOOK_NO_OPENING ? named : coded;
    }
    named.finer = coded.opening;
    const char *code = book_opening(book, coded.opening)->eco;
    return strcmp(book_opening(book, named.opening)->eco, code) == 0 ? named : coded;
}

Match book_match(const Book *book, const MoveSequence *sequence)
{
    int plies = int_smaller(sequence->plies, NAMING_DEPTH);
    int opening = book_find(book, sequence->keys[plies]);
    while (opening == BOOK_NO_OPENING && plies > 0) {
        opening = book_find(book, sequence->keys[--plies]);
    }
    if (opening != BOOK_NO_OPENING && book->has_table) {
        return correct_code(book, sequence, plies);
    }
    if (opening != BOOK_NO_OPENING && book->has_twins) {
        const int twin = book_find(book, sequence_order_key(sequence, plies));
        opening = twin != BOOK_NO_OPENING ? twin : opening;
    }
    return (Match){opening, plies, opening};
}

static bool has_reached(const Reached *reached, int opening)
{
    for (int i = 0; i < reached->count; i++) {
        if (reached->openings[i] == opening) {
            return true;
        }
    }
    return false;
}

void book_list_reached(const Book *book, const MoveSequence *sequence, Reached *reached)
{
    reached->count = 0;
    for (int plies = 0; plies <= sequence->plies && plies <= NAMING_DEPTH; plies++) {
        const int opening = book_find(book, sequence->keys[plies]);
        if (opening != BOOK_NO_OPENING && !has_reached(reached, opening)) {
            reached->openings[reached->count++] = opening;
        }
    }
}
