/* Pictures of the board.
 *
 * A cell is three columns: a mark, the letter, and the number of the player who owns it. So `>f1`
 * is the latest tile, an F of player 1, and `[R]` is a cell that --assist points out. */
#ifndef SCRABBLE_PICTURE_H
#define SCRABBLE_PICTURE_H

#include "rules/game.h"
#include "view/look.h"

/* The board with its card beside it, or below it when `columns` is too few for that. */
void picture_game(Buffer *out, const Game *game, Look look, int columns);

/* A board for show, with each word in a colour of its own. */
void picture_showpiece(Buffer *out, const WordBoard *board, bool color);

#endif
