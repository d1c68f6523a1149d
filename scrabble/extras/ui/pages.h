/* Drawing the pages that show a game. The canvas must have MIN_ROWS and MIN_COLUMNS at least. */
#ifndef SCRABBLE_UI_PAGES_H
#define SCRABBLE_UI_PAGES_H

#include "ui/app.h"

/* The message, the board, the panel beside it and the toolbar. */
void page_draw_game(Canvas *canvas, const App *app);

/* Help, saving or a question, in front of what is drawn already. */
void page_draw_window(Canvas *canvas, const App *app);

/* The winner, and each player's words. */
void page_draw_end(Canvas *canvas, const App *app);

#endif
