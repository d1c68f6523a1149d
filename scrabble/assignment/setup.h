/* The welcome, and the questions before a game. Enter takes the answer in brackets, and a question
 * is asked until it has a good answer. False or NULL means that the input has ended. */
#ifndef SCRABBLE_SETUP_H
#define SCRABBLE_SETUP_H

#include "board/program.h"
#include "roster.h"

void setup_welcome(Program *program, const WordBoard *intro);

bool setup_ask_count(Program *program, int *count);

/* Asks once for the next player's name, which is valid until the next question. */
const char *setup_ask_name(Program *program, const Roster *roster);

/* Asks the player who was added last. */
bool setup_ask_color(Program *program, Roster *roster);

bool setup_ask_first(Program *program, Roster *roster);

/* Says why an answer will not do. */
void setup_explain(Program *program, const Error *error);

#endif
