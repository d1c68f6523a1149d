/* A stretch of a row or a column that a word could fill. A Slot is a plain value. */
#ifndef BOARDBUILDER_SLOT_H
#define BOARDBUILDER_SLOT_H

#include "board/word.h"

/* Two letters side by side would be a word already. */
enum { SLOT_MAX_CROSSINGS = WORD_MAX_LENGTH / 2 };

/* A letter that already stands in a slot, because a word crosses there. */
typedef struct {
    unsigned char index; /* from the slot's first cell */
    char letter;
} Crossing;

typedef struct {
    Direction direction;
    int line;  /* the row of a horizontal slot, or the column of a vertical one */
    int start; /* how far along that line it begins */
    int length;
    int crossing_count;
    Crossing crossings[SLOT_MAX_CROSSINGS];
} Slot;

/* The slot that a word fills, without its crossings. */
Slot slot_of_word(const Word *word);

/* The word that a text of the slot's length makes there. */
Word slot_fill(const Slot *slot, const char *text);

#endif
