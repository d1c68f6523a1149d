/* How the full screen speaks of a move: by its word, since it shows no names of cells. */
#ifndef SCRABBLE_UI_WORDING_H
#define SCRABBLE_UI_WORDING_H

#include "assignment/game.h"

/* The word to name for a square. At a crossing, that is the one which the square carries on. */
int wording_word_at(const Board *board, int square);

/* Writes a short sentence, such as `Bot put R on RABBIT.` */
void wording_describe(Buffer *out, const Game *game, const Outcome *outcome);

/* Writes the words that a legal cover would finish, or else the one that it carries on. */
void wording_name_words(Buffer *out, const Game *game, Move move);

#endif
