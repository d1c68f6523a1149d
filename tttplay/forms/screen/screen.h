/* The terminal, full screen. Only the posix_ files of this folder know ncurses; a build without it
 * has no_screen.c in their place. */
#ifndef TTTPLAY_FORMS_SCREEN_SCREEN_H
#define TTTPLAY_FORMS_SCREEN_SCREEN_H

#include "forms/app.h"

/* Is there a terminal, and ncurses to draw on it? */
bool screen_check(Error *error);

/* Shows the forms until the user exits, is interrupted or loses the terminal, and then puts the
 * terminal back as it was. It fails on a terminal that ncurses cannot drive. */
bool screen_run(App *app, bool wants_color, Error *error);

#endif
