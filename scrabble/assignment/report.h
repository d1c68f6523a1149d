/* The game in words: what happened, and the reply to each command. */
#ifndef SCRABBLE_REPORT_H
#define SCRABBLE_REPORT_H

#include "command.h"
#include "game.h"

/* Each writes a part of a line: `Ana plays Ab F`, `Ana exchanges E for T` or `Ana passes`;
 * `FUR` or `FUR and RABBIT`; and an error's message with a capital and a full stop. */
void report_move(Buffer *out, const Game *game, const Outcome *outcome);
void report_finished_words(Buffer *out, const Game *game, const Outcome *outcome);
void report_sentence(Buffer *out, const Error *error);

/* Ends a line of advice with what the rules now ask of the player. */
void report_next_step(Buffer *out, const Game *game);

/* Each writes whole lines. */
void report_outcome(Buffer *out, const Game *game, const Outcome *outcome);
void report_winners(Buffer *out, const Roster *roster);
void report_result(Buffer *out, const Game *game);
void report_suggestion(Buffer *out, const char *keyword);

/* Writes the reply to a command: a list, a hint, the help, or advice on a mistake. When the command
 * leads to a legal move, it sets *move and returns true. `clear` and `quit` are the caller's. */
bool report_reply(Buffer *out, const Game *game, const Command *command, Move *move);

/* Writes the text with no line wider than `width` columns, breaking at a space where it can. */
void report_wrapped(Buffer *out, const Buffer *text, int width);

#endif
