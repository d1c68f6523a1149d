/* What to tell a person whose command did not work. Each function writes one line. */
#ifndef SCRABBLE_ADVICE_H
#define SCRABBLE_ADVICE_H

#include "board/buffer.h"
#include "dialogue/command.h"

/* For a move that move_check refused with this error. */
void advice_on_refusal(Buffer *out, const Position *position, Move move, const Error *error);

/* For a line that is no command, or half of one. */
void advice_on_confusion(Buffer *out, const Position *position, const Command *command);

/* Writes an error's message as a sentence, with no line end. */
void advice_add_sentence(Buffer *out, const Error *error);

#endif
