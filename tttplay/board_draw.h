/* The assignment's first function: drawing the board. */
#ifndef TTTPLAY_BOARD_DRAW_H
#define TTTPLAY_BOARD_DRAW_H

#include "board/ttt.h"

/* Prints the board between empty lines. A slot shows its marker, or its number while it is free. */
void board_draw(TttBoard board);

#endif
