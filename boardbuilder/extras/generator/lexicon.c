#include "generator/lexicon.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "assignment/board.h"
#include "board/array.h"

static bool add_word(Lexicon *lexicon, const char *word)
{
    const int length = (int)strlen(word);
    SameLength *group = &lexicon->by_length[length];
    const int place = group->word_count % BLOCK_SIZE;
    if (place == 0) {
        Block *blocks = array_grow(group->blocks, &group->capacity, (size_t)group->block_count + 1,
                                   sizeof *blocks);
        if (blocks == NULL) {
            return false;
        }
        group->blocks = blocks;
        blocks[group->block_count++] = (Block){0};
    }
    Block *block = &group->blocks[group->block_count - 1];
    memcpy(block->words[place], word, (size_t)length);
    block->available |= UINT64_C(1) << place;
    for (int i = 0; i < length; i++) {
        block->having[i][word[i] - 'A'] |= UINT64_C(1) << place;
    }
    group->word_count++;
    lexicon->count++;
    lexicon->longest = length > lexicon->longest ? length : lexicon->longest;
    return true;
}

static bool is_short_enough(const char *word, const Grid *letters)
{
    const int length = (int)strlen(word);
    return length <= letters->rows || length <= letters->columns;
}

Lexicon *lexicon_create(const Dictionary *dictionary, const WordBoard *board, size_t limit,
                        Random *random)
{
    int unseen = 0;
    for (const char *word = dictionary_first(dictionary); word != NULL;
         word = dictionary_next(dictionary, word)) {
        unseen += is_short_enough(word, &board->letters);
    }
    Lexicon *lexicon = calloc(1, sizeof *lexicon);
    for (const char *word = dictionary_first(dictionary); word != NULL && lexicon != NULL;
         word = dictionary_next(dictionary, word)) {
        if (!is_short_enough(word, &board->letters)) {
            continue;
        }
        /* Selection sampling: each word is drawn with the chance (places left) / (words left),
         * which favours no part of the dictionary. */
        const bool is_drawn =
            (size_t)random_below(random, unseen--) < limit - (size_t)lexicon->count;
        if (is_drawn && board_find_word(board, word) == NULL && !add_word(lexicon, word)) {
            lexicon_destroy(lexicon);
            return NULL;
        }
    }
    return lexicon;
}

void lexicon_destroy(Lexicon *lexicon)
{
    for (int length = 0; lexicon != NULL && length <= WORD_MAX_LENGTH; length++) {
        free(lexicon->by_length[length].blocks);
    }
    free(lexicon);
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
    const SameLength *group = &lexicon->by_length[slot->length];
    for (int i = 0; i < group->block_count; i++) {
        if (find_matches(&group->blocks[i], slot) != 0) {
            return true;
        }
    }
    return false;
}

/* Looks from a random block on, and takes any match from the first block that has one. */
Entry lexicon_pick(const Lexicon *lexicon, const Slot *slot, Random *random)
{
    assert(lexicon_can_fill(lexicon, slot));
    const SameLength *group = &lexicon->by_length[slot->length];
    int index = random_below(random, group->block_count);
    uint64_t matches = 0;
    while ((matches = find_matches(&group->blocks[index], slot)) == 0) {
        index = (index + 1) % group->block_count;
    }
    for (int skipped = random_below(random, bits_count(matches)); skipped > 0; skipped--) {
        matches = bits_without_lowest(matches);
    }
    return (Entry){slot->length, index * BLOCK_SIZE + bits_lowest(matches)};
}

Word lexicon_word(const Lexicon *lexicon, Entry entry, const Slot *slot)
{
    const Block *block = &lexicon->by_length[entry.length].blocks[entry.number / BLOCK_SIZE];
    Word word = slot_place(slot);
    memcpy(word.text, block->words[entry.number % BLOCK_SIZE], sizeof word.text);
    return word;
}

void lexicon_set_taken(Lexicon *lexicon, Entry entry, bool is_taken)
{
    Block *block = &lexicon->by_length[entry.length].blocks[entry.number / BLOCK_SIZE];
    const uint64_t bit = UINT64_C(1) << entry.number % BLOCK_SIZE;
    block->available = is_taken ? block->available & ~bit : block->available | bit;
}
