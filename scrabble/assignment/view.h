/* Drawing the board, and setting the card beside it.
 *
 * A cell is three columns wide. ` F ` is uncovered, ` f1` is covered by the first player, and `>f1`
 * is the latest tile. So the board can be read without its colours too. */
#ifndef SCRABBLE_VIEW_H
#define SCRABBLE_VIEW_H

#include "game.h"

/* The columns that the board takes on the screen. */
int view_board_width(const Game *game);

/* The parts of the board: the line of the columns' letters, and one cell. */
void view_draw_column_labels(Buffer *out, const Game *game);
void view_draw_cell(Buffer *out, const Game *game, Cell cell, bool color);

void view_draw_board(Buffer *out, const Game *game, bool color);

/* Writes each line of the board with a line of the card beside it. */
void view_side_by_side(Buffer *out, const Buffer *board, int board_width, const Buffer *card);

/* Writes a board for show, with each word in a colour of its own. */
void view_draw_intro(Buffer *out, const WordBoard *board, bool color);

#endif
