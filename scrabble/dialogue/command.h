/* What a typed line asks for. Letter case, stray characters and filler words make no difference. */
#ifndef SCRABBLE_COMMAND_H
#define SCRABBLE_COMMAND_H

#include "rules/move.h"

typedef enum {
    COMMAND_NOTHING, /* an empty line */
    COMMAND_MOVE,    /* a cover, an exchange or a pass */
    COMMAND_HELP,
    COMMAND_HANDS,
    COMMAND_SCORES,
    COMMAND_POOL,
    COMMAND_HINT,
    COMMAND_CLEAR,
    COMMAND_UNDO,
    COMMAND_SAVE,
    COMMAND_QUIT,
    COMMAND_TWO_CELLS,
    COMMAND_UNKNOWN,
} CommandKind;

enum { COMMAND_WORD_SIZE = 32 };

typedef struct {
    CommandKind kind;
    Move move;        /* its tile is '\0' for an exchange that names none, or for a blank cell */
    const char *path; /* for a save: part of the line, and perhaps empty */
    char word[COMMAND_WORD_SIZE]; /* for an unknown one: its first word that is no filler */
} Command;

/* Reads a line, which it may cut up. The board's letters complete `Ab` to `Ab F`. */
Command command_parse(char *line, const Grid *letters);

/* The command that a word is a slip of the finger for, or NULL. */
const char *command_suggest(const char *word);

#endif
