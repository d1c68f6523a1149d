/* Words arranged to answer one question fast: which of those not yet taken would fill this slot?
 *
 * Words of one length are kept in blocks of 64, and each set of a block has one bit for each word,
 * so a few ANDs try them all at once. A letter is a number of five binary digits, and a block has a
 * set for each digit at each place in the word. That is less than a byte a letter, which lets even
 * the largest dictionary fit in memory a second time. */
#ifndef BOARDBUILDER_LEXICON_H
#define BOARDBUILDER_LEXICON_H

#include "board/random.h"
#include "generator/layout.h"
#include "vocabulary.h"

/* All the words of one length. */
typedef struct {
    uint64_t *sets; /* block after block: the words not taken, then the digits of the letters */
    size_t capacity;
    int block_count;
    int word_count;
} SameLength;

typedef struct {
    SameLength by_length[WORD_MAX_LENGTH + 1];
    int count; /* of the words, taken or not */
    int longest;
    int digits; /* in a letter: five, or eight where there are accents */
} Lexicon;

/* One of a lexicon's words. */
typedef struct {
    int length;
    int number; /* among the words of that length */
} Entry;

/* Takes the dictionary's words that are short enough for the board and not on it, or a random
 * `limit` of them if there are more. Returns a lexicon for lexicon_destroy, or NULL when memory
 * runs out. */
Lexicon *lexicon_create(const Vocabulary *dictionary, const WordBoard *board, size_t limit,
                        Random *random);

/* Accepts NULL. */
void lexicon_destroy(Lexicon *lexicon);

bool lexicon_can_fill(const Lexicon *lexicon, const Slot *slot);

/* A random word that can fill the slot, of which there must be one. */
Entry lexicon_pick(const Lexicon *lexicon, const Slot *slot, Random *random);

/* The entry as a word that lies in the slot. */
Word lexicon_word(const Lexicon *lexicon, Entry entry, const Slot *slot);

/* Takes a word out of use, or puts it back. */
void lexicon_set_taken(Lexicon *lexicon, Entry entry, bool is_taken);

#endif
