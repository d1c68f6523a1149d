/* One session at a typed game, from the greeting to putting an unfinished game away. */
#ifndef SCRABBLE_SESSION_H
#define SCRABBLE_SESSION_H

#include "settings.h"
#include "store.h"

/* Plays until the game ends or has to stop, and reports its own failures. `greeting` is shown with
 * the first board. */
void session_play(Program *program, const Settings *settings, StoredGame *stored,
                  const char *greeting);

/* Puts an unfinished game away, and says how to carry on. `command` is the start of that advice. */
void session_put_away(Program *program, StoredGame *stored, const char *command);

/* Prints the game's warnings on stderr, and frees them. */
void session_print_warnings(Program *program, StoredGame *stored);

#endif
