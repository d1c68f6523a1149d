/* One session at a typed game, from the greeting to putting an unfinished game away. */
#ifndef SCRABBLE_SESSION_H
#define SCRABBLE_SESSION_H

#include "history.h"
#include "settings.h"

/* Plays until the game ends or has to stop, and reports its own failures. `greeting` is shown with
 * the first board. `file` comes as the game's file, if it has one, and leaves as the place where an
 * unfinished game is kept. False when the game could not be kept. */
bool session_play(Program *program, const Settings *settings, History *history, Buffer *file,
                  const char *greeting);

#endif
