/* The line game: the assignment's dialogue on stdin and stdout. */
#ifndef TTTPLAY_DIALOGUE_H
#define TTTPLAY_DIALOGUE_H

#include "settings.h"

/* Plays one game, and records it if the settings say so. Failures are reported to the program. */
void dialogue_run(Program *program, const Settings *settings);

#endif
