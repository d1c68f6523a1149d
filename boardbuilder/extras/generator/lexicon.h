/* Words arranged to answer one question fast: which of those not yet taken would fill this slot?
 *
 * For each length, place and letter there is a set of bits with one bit for each word, so ANDing
 * the sets of a slot's crossings tries 64 words at once. */
#ifndef BOARDBUILDER_LEXICON_H
#define BOARDBUILDER_LEXICON_H

#include "assignment/dictionary.h"
#include "board/random.h"
#include "generator/layout.h"

enum { ALPHABET_SIZE = 26, BLOCK_SIZE = 64 };

/* Up to 64 words of one length. Bit i of each set stands for words[i]. */
typedef struct {
    uint64_t available;
    uint64_t having[WORD_MAX_LENGTH][ALPHABET_SIZE]; /* by place in the word, then by letter */
    char words[BLOCK_SIZE][WORD_MAX_LENGTH + 1];
} Block;

/* All the words of one length. */
typedef struct {
    Block *blocks;
    size_t capacity;
    int block_count;
    int word_count;
} SameLength;

typedef struct {
    SameLength by_length[WORD_MAX_LENGTH + 1];
    int count; /* of the words, taken or not */
    int longest;
} Lexicon;

/* One of a lexicon's words. */
typedef struct {
    int length;
    int number; /* among the words of that length */
} Entry;

/* Takes the dictionary's words that are short enough for the board and not on it, or a random
 * `limit` of them if there are more. Returns a lexicon for lexicon_destroy, or NULL when memory
 * runs out. */
Lexicon *lexicon_create(const Dictionary *dictionary, const WordBoard *board, size_t limit,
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
