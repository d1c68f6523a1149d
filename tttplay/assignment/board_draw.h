/* The assignment's first function: drawing the board. */
#ifndef TTTPLAY_BOARD_DRAW_H
#define TTTPLAY_BOARD_DRAW_H

#include "game.h"

/* Prints the board between two empty lines. */
void board_draw(Board board);

#endif
