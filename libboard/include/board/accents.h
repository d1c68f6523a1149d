/* Accented letters on a word board.
 *
 * A WordBoard's rules know only A to Z, and its accents are for showing. Here an accented capital
 * is one `char` that is no ASCII character, so that it fits a Grid's cell or a Word's text. Such
 * letters must go through accents_text before they are printed. */
#ifndef BOARD_ACCENTS_H
#define BOARD_ACCENTS_H

#include "board/wordboard.h"

BOARD_BEGIN_DECLS

/* A word's letters, or one letter, in UTF-8. It is returned by value, like a CellName. */
typedef struct {
    char text[3 * WORD_MAX_LENGTH + 1];
} AccentedText;

AccentedText accents_text(const char *letters);
AccentedText accents_letter_text(char letter, bool is_small);

/* The letter from A to Z whose tile covers this one. */
char accents_plain(char letter);

/* Gives a word its accents back, from the text that word_spell made it of. A sharp s becomes one
 * letter. False when some of the spelling is still lost, as when a ligature takes two tiles. */
bool accents_restore(Word *word, const char *text);

/* As word_parse, for a line of a board file, but it also notes the word's accents on the board. */
bool accents_parse(WordBoard *board, char *line, Word *word, Error *error);

/* One of the board's words, with the accents that were noted for it. */
Word accents_word(const WordBoard *board, const Word *word);

/* The letter of a cell, with the accent that was noted for it. */
char accents_letter_at(const WordBoard *board, Cell cell);

bool accents_are_noted(const WordBoard *board);

/* As wordboard_write, but with the accents. */
void accents_write_board(Buffer *out, const WordBoard *board);

BOARD_END_DECLS

#endif
