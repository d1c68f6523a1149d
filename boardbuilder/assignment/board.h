/* What the builder does with a board: adding words, removing them, and writing it as text.
 *
 * The board itself is libboard's WordBoard, which the game uses too. It is valid when every run of
 * two or more letters, across or down, is one of its words, and these functions keep it so. */
#ifndef BOARDBUILDER_BOARD_H
#define BOARDBUILDER_BOARD_H

#include "board/buffer.h"
#include "board/wordboard.h"

/* The first of the board's words with this text, or NULL. It points into the board. */
const Word *board_find_word(const WordBoard *board, const char *text);

/* Fails, changing nothing, for a word that is on the board already, does not fit, clashes with a
 * letter, covers or extends another word, or makes a new word by touching. */
bool board_add_word(WordBoard *board, const Word *word, Error *error);

/* Takes off one of the board's words, but leaves the letters that other words use. Fails, changing
 * nothing, when those letters would make a new word. */
bool board_remove_word(WordBoard *board, const Word *word, Error *error);

/* Draws the letters, with a small letter above each column and a capital before each row. */
void board_draw(Buffer *out, const WordBoard *board);

/* Writes "15 x 15, 28 words, 101 tiles", with no newline. */
void board_summarize(Buffer *out, const WordBoard *board);

/* Writes a board file: the size and the words for the game, and then the drawing for people. */
void board_write_file(Buffer *out, const WordBoard *board);

#endif
