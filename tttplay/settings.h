/* What the command line asks for. */
#ifndef TTTPLAY_SETTINGS_H
#define TTTPLAY_SETTINGS_H

#include "board/program.h"
#include "opponent.h"

typedef enum { MARKER_X, MARKER_O, MARKER_ASK } MarkerChoice;

/* The texts point into argv, and are NULL when their option is absent. */
typedef struct {
    bool ui;
    bool coin;
    Level level;
    MarkerChoice marker;
    const char *record_path;
    const char *scores_path;
    const char *player_name;
} Settings;

/* Exits on wrong usage, which includes an option that the chosen interface would ignore. */
Settings settings_read(Program *program);

#endif
