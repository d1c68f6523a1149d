/* The builder's rules for putting a word on a valid board, and for taking one off. The board stays
 * valid: each function that fails says why, and changes nothing. */
#ifndef BOARDBUILDER_PLACEMENT_H
#define BOARDBUILDER_PLACEMENT_H

#include "board/wordboard.h"

/* The first of the board's words with this text, or NULL. It points into the board. */
const Word *placement_find(const WordBoard *board, const char *text);

/* Refuses a word that is on the board already, does not fit, clashes, covers or extends another
 * word, or makes a new word by touching. */
bool placement_add(WordBoard *board, const Word *word, Error *error);

/* Gives the word the place with the most crossings, and of those the nearest to the middle. Then it
 * adds the word. */
bool placement_add_anywhere(WordBoard *board, Word *word, Error *error);

/* Takes off board->words[index], but leaves the letters that other words use. Refuses when those
 * would make a new word. */
bool placement_remove(WordBoard *board, int index, Error *error);

/* The number of cells that two words share. */
int placement_count_crossings(const WordBoard *board);

#endif
