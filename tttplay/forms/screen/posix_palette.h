/* The look of each ink on each paper: in 256 colours, in 8, or in none. ncurses must be started. */
#ifndef TTTPLAY_FORMS_SCREEN_POSIX_PALETTE_H
#define TTTPLAY_FORMS_SCREEN_POSIX_PALETTE_H

#include "forms/view/canvas.h"

/* Sets up the colours, if they are wanted and the terminal has them. Returns whether it did. */
bool palette_start(bool wants_color);

/* Makes ncurses write in this ink on this paper from now on. */
void palette_use(bool has_color, Ink ink, Paper paper);

#endif
