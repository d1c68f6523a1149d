/* The welcome, and the questions before a game. Enter takes the answer in brackets. Each question
 * is asked until it has a good answer. */
#ifndef SCRABBLE_SETUP_H
#define SCRABBLE_SETUP_H

#include "board/program.h"
#include "board/wordboard.h"
#include "dialogue/settings.h"

/* Shows the introduction board, and asks for all that the command line left open: the board, the
 * players' number, names and colours, and who starts. False when the dialogue is over. */
bool setup_ask_all(Program *program, const Settings *settings, WordBoard *board, Roster *roster);

/* Warns on stderr, and returns true, when the board has too few tiles for seven each. */
bool setup_warn_of_small_hands(Program *program, const WordBoard *board, const Roster *roster);

#endif
