/* Remembering what written moves say. Millions of games use only a few thousand different words,
 * and looking one up is many times quicker than reading it again.
 *
 * Start from all zeros. A MoveCache is large, so it belongs on the heap, and is for one thread. */
#ifndef CHESSOPEN_MOVE_CACHE_H
#define CHESSOPEN_MOVE_CACHE_H

#include "chess/notation.h"

enum { MOVE_CACHE_BITS = 14, MOVE_CACHE_ENTRIES = 8192, MOVE_CACHE_WINDOW = 8 };

#define MOVE_CACHE_USED (UINT64_C(1) << 63)

typedef struct {
    uint64_t spelling; /* the word's bytes, the first lowest, and MOVE_CACHE_USED */
    Notation notation;
} CachedMove;

/* Entries are kept in the order they came, so the common moves stand close together. */
typedef struct {
    uint16_t places[1 << MOVE_CACHE_BITS]; /* in `entries`, by the hash of a spelling */
    CachedMove entries[MOVE_CACHE_ENTRIES];
    size_t added;
} MoveCache;

static inline uint16_t *move_cache_place(MoveCache *cache, uint64_t spelling)
{
    return &cache->places[spelling * UINT64_C(0x9E3779B97F4A7C15) >> (64 - MOVE_CACHE_BITS)];
}

/* Looks up the word that runs from `text` to the next space or control character, and sets
 * *length. NULL when it is not remembered. MOVE_CACHE_WINDOW bytes of the text must be readable. */
static inline const Notation *move_cache_find(MoveCache *cache, const char *text, size_t *length)
{
    const uint64_t bytes = span_eight_bytes(text);
    /* Subtracting from all the bytes at once sets the top bit of the first that is too small. */
    const uint64_t each = UINT64_C(0x0101010101010101);
    const uint64_t ends = (bytes - each * (' ' + 1)) & ~bytes & each * 0x80;
    if (ends == 0) {
        return NULL;
    }
    const uint64_t spelling = (bytes & (ends ^ (ends - 1)) >> 8) | MOVE_CACHE_USED;
    const CachedMove *entry = &cache->entries[*move_cache_place(cache, spelling)];
    *length = (size_t)bitboard_first(ends) / 8;
    return entry->spelling == spelling ? &entry->notation : NULL;
}

/* Keeps what a word says, if it is short enough. What move_cache_find has returned is then no
 * longer valid. */
static inline void move_cache_add(MoveCache *cache, Span word, const Notation *notation)
{
    if (word.length < MOVE_CACHE_WINDOW) {
        uint64_t spelling = MOVE_CACHE_USED;
        for (size_t i = 0; i < word.length; i++) {
            spelling |= (uint64_t)(unsigned char)word.start[i] << 8 * i;
        }
        const size_t place = cache->added++ % MOVE_CACHE_ENTRIES;
        *move_cache_place(cache, spelling) = (uint16_t)place;
        cache->entries[place] = (CachedMove){spelling, *notation};
    }
}

#endif
