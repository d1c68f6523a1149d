/* What the bytes from a terminal mean, where ncurses has no name for them. What means nothing to
 * the forms gives EVENT_NONE. */
#ifndef TTTPLAY_FORMS_SCREEN_KEY_CODES_H
#define TTTPLAY_FORMS_SCREEN_KEY_CODES_H

#include "forms/event.h"

Event key_codes_key_event(int code);

/* A code that came right behind Escape: Alt with a menu's letter, or else plain EVENT_ESCAPE. */
Event key_codes_alt_event(int code);

/* A sequence is what comes behind Escape and `[` or `O`. Has all of this one come? */
bool key_codes_is_whole(const char *sequence);

/* An arrow, a click or a turn of the wheel. The sequence is cut up in place. */
Event key_codes_sequence_event(char *sequence);

#endif
