/* tttplay --ui: the five forms, from loading the high scores to saving them. */
#ifndef TTTPLAY_FORMS_FORMS_H
#define TTTPLAY_FORMS_FORMS_H

#include "board/program.h"
#include "strategy.h"

typedef struct {
    char marker;
    Level level;
    const char *name; /* NULL for the usual one, as is the path */
    const char *scores_path;
} FormsSettings;

/* Runs until the user exits. Failures are reported to the program, and a bad --name exits. */
void forms_run(Program *program, FormsSettings settings);

#endif
