/* The keyboard and the mouse. ncurses must be started. */
#ifndef TTTPLAY_FORMS_SCREEN_POSIX_KEYBOARD_H
#define TTTPLAY_FORMS_SCREEN_POSIX_KEYBOARD_H

#include "forms/event.h"

void keyboard_start(void);

/* Waits for the next event. */
Event keyboard_read(void);

#endif
