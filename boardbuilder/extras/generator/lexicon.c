#include "generator/lexicon.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "assignment/board.h"
#include "board/array.h"
#include "letters.h"

enum { BLOCK_SIZE = 64, PLAIN_DIGITS = 5, ACCENTED_DIGITS = 8 };

/* Where in a block the sets of a place in the word begin. They end where the next place's begin. */
static size_t first_set_of(const Lexicon *lexicon, int place)
{
    return 1 + (size_t)place * (size_t)lexicon->digits;
}

static uint64_t *find_block(const Lexicon *lexicon, int length, int index)
{
    return &lexicon->by_length[length].sets[(size_t)index * first_set_of(lexicon, length)];
}

static bool add_word(Lexicon *lexicon, const char *word)
{
    const int length = (int)strlen(word);
    SameLength *group = &lexicon->by_length[length];
    const int bit = group->word_count % BLOCK_SIZE;
    if (bit == 0) {
        const size_t block_bytes = first_set_of(lexicon, length) * sizeof *group->sets;
        uint64_t *sets =
            array_grow(group->sets, &group->capacity, (size_t)group->block_count + 1, block_bytes);
        if (sets == NULL) {
            return false;
        }
        group->sets = sets;
        memset(find_block(lexicon, length, group->block_count++), 0, block_bytes);
    }
    uint64_t *set = find_block(lexicon, length, group->block_count - 1);
    *set++ |= UINT64_C(1) << bit;
    for (int place = 0; place < length; place++) {
        for (int digit = 0; digit < lexicon->digits; digit++) {
            *set++ |= (uint64_t)(((unsigned char)word[place] - 'A') >> digit & 1) << bit;
        }
    }
    group->word_count++;
    lexicon->count++;
    lexicon->longest = int_larger(lexicon->longest, length);
    return true;
}

static bool is_short_enough(const char *word, const Grid *letters)
{
    const int length = (int)strlen(word);
    return length <= letters->rows || length <= letters->columns;
}

Lexicon *lexicon_create(const Vocabulary *dictionary, const WordBoard *board, size_t limit,
                        Random *random)
{
    int unseen = 0;
    for (const char *word = vocabulary_first(dictionary); word != NULL;
         word = vocabulary_next(dictionary, word)) {
        unseen += is_short_enough(word, &board->letters);
    }
    Lexicon *lexicon = calloc(1, sizeof *lexicon);
    if (lexicon == NULL) {
        return NULL;
    }
    const bool has_accents = dictionary->has_accents || letters_have_accents(board);
    lexicon->digits = has_accents ? ACCENTED_DIGITS : PLAIN_DIGITS;
    for (const char *word = vocabulary_first(dictionary); word != NULL;
         word = vocabulary_next(dictionary, word)) {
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
        free(lexicon->by_length[length].sets);
    }
    free(lexicon);
}

/* The words that agree with a letter in these digits. Constant bounds let the loop be unrolled. */
static uint64_t match_digits(const uint64_t *digits, uint64_t letter, int first, int end)
{
    uint64_t matches = UINT64_MAX;
    for (int digit = first; digit < end; digit++) {
        /* Where the letter's digit is 0, taking 1 away gives all ones, which flip the set. */
        matches &= digits[digit] ^ ((letter >> digit & 1) - 1);
    }
    return matches;
}

static uint64_t find_matches(const Lexicon *lexicon, int index, const Slot *slot)
{
    const uint64_t *block = find_block(lexicon, slot->length, index);
    uint64_t matches = block[0];
    for (int i = 0; i < slot->crossing_count && matches != 0; i++) {
        const uint64_t *digits = &block[first_set_of(lexicon, slot->crossings[i].index)];
        const uint64_t letter = (uint64_t)((unsigned char)slot->crossings[i].letter - 'A');
        matches &= match_digits(digits, letter, 0, PLAIN_DIGITS);
        if (lexicon->digits == ACCENTED_DIGITS) {
            matches &= match_digits(digits, letter, PLAIN_DIGITS, ACCENTED_DIGITS);
        }
    }
    return matches;
}

bool lexicon_can_fill(const Lexicon *lexicon, const Slot *slot)
{
    const SameLength *group = &lexicon->by_length[slot->length];
    for (int i = 0; i < group->block_count; i++) {
        if (find_matches(lexicon, i, slot) != 0) {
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
    while ((matches = find_matches(lexicon, index, slot)) == 0) {
        index = (index + 1) % group->block_count;
    }
    for (int skipped = random_below(random, bits_count(matches)); skipped > 0; skipped--) {
        matches = bits_without_lowest(matches);
    }
    return (Entry){slot->length, index * BLOCK_SIZE + bits_lowest(matches)};
}

Word lexicon_word(const Lexicon *lexicon, Entry entry, const Slot *slot)
{
    const uint64_t *set =
        find_block(lexicon, entry.length, entry.number / BLOCK_SIZE) + first_set_of(lexicon, 0);
    Word word = slot_place(slot);
    for (int place = 0; place < entry.length; place++) {
        int letter = 0;
        for (int digit = 0; digit < lexicon->digits; digit++) {
            letter |= (int)(*set++ >> entry.number % BLOCK_SIZE & 1) << digit;
        }
        word.text[place] = (char)('A' + letter);
    }
    return word;
}

void lexicon_set_taken(Lexicon *lexicon, Entry entry, bool is_taken)
{
    uint64_t *available = find_block(lexicon, entry.length, entry.number / BLOCK_SIZE);
    const uint64_t bit = UINT64_C(1) << entry.number % BLOCK_SIZE;
    *available = is_taken ? *available & ~bit : *available | bit;
}
