/* tttplay --ui: the five forms, from loading the high scores to saving them. */
#ifndef TTTPLAY_FORMS_FORMS_H
#define TTTPLAY_FORMS_FORMS_H

#include "settings.h"

/* Runs until the user exits. Failures are reported to the program, and a bad --name exits. */
void forms_run(Program *program, const Settings *settings);

#endif
