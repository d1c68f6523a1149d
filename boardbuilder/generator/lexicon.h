/* Words arranged to answer one question fast: which of those not yet taken would fill this slot?
 *
 * For each length, place and letter there is a set of bits with one bit for each word, so ANDing
 * the sets of a slot's crossings tries 64 words at once. */
#ifndef BOARDBUILDER_LEXICON_H
#define BOARDBUILDER_LEXICON_H

#include "board/random.h"
#include "board/wordboard.h"
#include "generator/slot.h"
#include "words/dictionary.h"

typedef struct Lexicon Lexicon;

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

/* The number of words and the length of the longest, taken or not. */
int lexicon_count(const Lexicon *lexicon);
int lexicon_longest(const Lexicon *lexicon);

bool lexicon_can_fill(const Lexicon *lexicon, const Slot *slot);

/* A random word that can fill the slot, of which there must be one. */
Entry lexicon_pick(const Lexicon *lexicon, const Slot *slot, Random *random);

/* The lexicon owns the text. */
const char *lexicon_text(const Lexicon *lexicon, Entry entry);

/* Takes a word out of use, or puts it back. */
void lexicon_set_taken(Lexicon *lexicon, Entry entry, bool is_taken);

#endif
