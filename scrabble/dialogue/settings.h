/* What the command line asks for. */
#ifndef SCRABBLE_SETTINGS_H
#define SCRABBLE_SETTINGS_H

#include "board/program.h"
#include "rules/roster.h"

/* The texts point into argv, and are NULL when they were not given. */
typedef struct {
    const char *board;
    const char *first;
    const char *resume;
    bool continues; /* resume the newest autosave */
    Roster roster;  /* empty without --players */
    bool assist;
    int delay;
    int games; /* 0 unless it is a match */
} Settings;

/* Takes all the options, and exits on wrong usage. */
Settings settings_read(Program *program);

/* Applies --first to a roster, and exits when it names nobody there. */
void settings_apply_first(const Settings *settings, Program *program, Roster *roster);

#endif
