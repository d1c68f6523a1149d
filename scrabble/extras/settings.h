/* What to play: the command line, and the questions for all that it leaves open. */
#ifndef SCRABBLE_SETTINGS_H
#define SCRABBLE_SETTINGS_H

#include "board/program.h"
#include "store.h"

/* The texts point into argv, and are NULL when they were not given. */
typedef struct {
    const char *board;
    const char *first;
    const char *resume;
    bool continues; /* resume the newest autosave */
    Lineup lineup;  /* empty without --players */
    bool assist;
    bool has_ui;
    int delay;
    int games;          /* 0 unless it is a match */
    Buffer typed_board; /* what `board` points to once it has been asked for; the caller frees it */
} Settings;

/* Takes all the options, and exits on wrong usage. */
Settings settings_read(Program *program);

/* Loads a board file or a built-in board. NULL is the default board. */
bool settings_load_board(const char *name, WordBoard *board, Error *error);

/* Loads the game that --resume or --continue names. */
bool settings_load_game(const Settings *settings, StoredGame *stored, Error *error);

/* Welcomes the players, and asks for the board if none was named, and for the lineup. False when
 * the dialogue is over. */
bool settings_ask(Program *program, Settings *settings, WordBoard *board);

#endif
