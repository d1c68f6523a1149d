#include "generator/lexicon.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "board/array.h"
#include "generator/bits.h"
#include "rules/placement.h"

enum { ALPHABET_SIZE = 26, BLOCK_SIZE = 64 };

/* Up to 64 words of one length. Bit i of each set stands for words[i]. */
typedef struct {
    uint64_t available;
    uint64_t having[WORD_MAX_LENGTH][ALPHABET_SIZE]; /* by place in the word, then by letter */
    Spelling words[BLOCK_SIZE];
} Block;

/* All the words of one length. */
typedef struct {
    Block *blocks;
    size_t capacity;
    int block_count;
    int word_count;
} Shelf;

struct Lexicon {
    Shelf shelves[WORD_MAX_LENGTH + 1]; /* by length */
    int count;
    int longest;
};

static bool add_block(Shelf *shelf)
{
    Block *blocks =
        array_grow(shelf->blocks, &shelf->capacity, (size_t)shelf->block_count + 1, sizeof *blocks);
    if (blocks == NULL) {
        return false;
    }
    shelf->blocks = blocks;
    memset(&blocks[shelf->block_count++], 0, sizeof *blocks);
    return true;
}

static bool add_word(Lexicon *lexicon, const Spelling *word)
{
    const int length = (int)strlen(word->text);
    Shelf *shelf = &lexicon->shelves[length];
    const int place = shelf->word_count % BLOCK_SIZE;
    if (place == 0 && !add_block(shelf)) {
        return false;
    }
    Block *block = &shelf->blocks[shelf->block_count - 1];
    block->words[place] = *word;
    block->available |= UINT64_C(1) << place;
    for (int i = 0; i < length; i++) {
        block->having[i][word->text[i] - 'A'] |= UINT64_C(1) << place;
    }
    shelf->word_count++;
    lexicon->count++;
    lexicon->longest = length > lexicon->longest ? length : lexicon->longest;
    return true;
}

static bool is_short_enough(const Spelling *word, const Grid *letters)
{
    const int length = (int)strlen(word->text);
    return length <= letters->rows || length <= letters->columns;
}

Lexicon *lexicon_create(const Dictionary *dictionary, const WordBoard *board, size_t limit,
                        Random *random)
{
    int unseen = 0;
    for (size_t i = 0; i < dictionary->count; i++) {
        unseen += is_short_enough(&dictionary->words[i], &board->letters);
    }
    Lexicon *lexicon = calloc(1, sizeof *lexicon);
    for (size_t i = 0; i < dictionary->count && lexicon != NULL; i++) {
        const Spelling *word = &dictionary->words[i];
        if (!is_short_enough(word, &board->letters)) {
            continue;
        }
        /* Selection sampling: each word is drawn with the chance (places left) / (words left),
         * which favours no part of the dictionary. */
        const bool is_drawn =
            (size_t)random_below(random, unseen--) < limit - (size_t)lexicon->count;
        if (is_drawn && placement_find(board, word->text) == NULL && !add_word(lexicon, word)) {
            lexicon_destroy(lexicon);
            return NULL;
        }
    }
    return lexicon;
}

void lexicon_destroy(Lexicon *lexicon)
{
    for (int length = 0; lexicon != NULL && length <= WORD_MAX_LENGTH; length++) {
        free(lexicon->shelves[length].blocks);
    }
    free(lexicon);
}

int lexicon_count(const Lexicon *lexicon)
{
    return lexicon->count;
}

int lexicon_longest(const Lexicon *lexicon)
{
    return lexicon->longest;
}

static uint64_t find_matches(const Block *block, const Slot *slot)
{
    uint64_t matches = block->available;
    for (int i = 0; i < slot->crossing_count; i++) {
        matches &= block->having[slot->crossings[i].index][slot->crossings[i].letter - 'A'];
    }
    return matches;
}

bool lexicon_can_fill(const Lexicon *lexicon, const Slot *slot)
{
    const Shelf *shelf = &lexicon->shelves[slot->length];
    for (int i = 0; i < shelf->block_count; i++) {
        if (find_matches(&shelf->blocks[i], slot) != 0) {
            return true;
        }
    }
    return false;
}

/* Looks from a random block on, and takes any match from the first block that has one. */
Entry lexicon_pick(const Lexicon *lexicon, const Slot *slot, Random *random)
{
    assert(lexicon_can_fill(lexicon, slot));
    const Shelf *shelf = &lexicon->shelves[slot->length];
    int index = random_below(random, shelf->block_count);
    uint64_t matches = 0;
    while ((matches = find_matches(&shelf->blocks[index], slot)) == 0) {
        index = (index + 1) % shelf->block_count;
    }
    for (int skipped = random_below(random, bits_count(matches)); skipped > 0; skipped--) {
        matches = bits_without_lowest(matches);
    }
    return (Entry){slot->length, index * BLOCK_SIZE + bits_lowest(matches)};
}

const char *lexicon_text(const Lexicon *lexicon, Entry entry)
{
    const Block *block = &lexicon->shelves[entry.length].blocks[entry.number / BLOCK_SIZE];
    return block->words[entry.number % BLOCK_SIZE].text;
}

void lexicon_set_taken(Lexicon *lexicon, Entry entry, bool is_taken)
{
    Block *block = &lexicon->shelves[entry.length].blocks[entry.number / BLOCK_SIZE];
    const uint64_t bit = UINT64_C(1) << entry.number % BLOCK_SIZE;
    block->available = is_taken ? block->available & ~bit : block->available | bit;
}
