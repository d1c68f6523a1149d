/* What a person may type beyond the model's commands, and further advice on mistakes. */
#ifndef SCRABBLE_TYPED_H
#define SCRABBLE_TYPED_H

#include "assignment/report.h"

typedef enum { TYPED_COMMAND, TYPED_UNDO, TYPED_SAVE } TypedKind;

typedef struct {
    TypedKind kind;
    Command command;  /* for TYPED_COMMAND */
    const char *path; /* for TYPED_SAVE: part of the line, and perhaps empty */
    const Word *word; /* for a move that was named by a word of the board; otherwise NULL */
    char letter;      /* for a line that names one tile and nothing else; otherwise '\0' */
} Typed;

/* Reads a line that has no spaces at its ends, and may cut it up. A word of the board stands for
 * its next cell, and a lone letter for the one cell where it fits. */
Typed typed_parse(char *line, const Game *game);

/* As report_reply. */
bool typed_reply(Buffer *out, const Game *game, const Typed *typed, Move *move);

#endif
