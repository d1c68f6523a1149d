/* What a person may type beyond the model's commands, and further advice on mistakes. */
#ifndef SCRABBLE_TYPED_H
#define SCRABBLE_TYPED_H

#include "assignment/report.h"

typedef enum { TYPED_COMMAND, TYPED_UNDO, TYPED_SAVE } TypedKind;

typedef struct {
    TypedKind kind;
    Command command;  /* for TYPED_COMMAND */
    const char *path; /* for TYPED_SAVE: part of the line, and perhaps empty */
} Typed;

/* Reads a line that has no spaces at its ends, and may cut it up. */
Typed typed_parse(char *line, const Game *game);

/* As report_reply. */
bool typed_reply(Buffer *out, const Game *game, const Command *command, Move *move);

#endif
