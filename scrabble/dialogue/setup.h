/* The welcome, and the questions before a game. Enter takes the answer in brackets. Each question
 * is asked until it has a good answer, and returns false when the dialogue is over. */
#ifndef SCRABBLE_SETUP_H
#define SCRABBLE_SETUP_H

#include "board/program.h"
#include "board/wordboard.h"
#include "rules/roster.h"

/* Shows the introduction board. */
bool setup_welcome(Program *program);

/* Lists the built-in boards, and asks for one of them or for a file. */
bool setup_ask_board(Program *program, WordBoard *board);

/* Asks for the number of players, and for each one's name and colour. */
bool setup_ask_players(Program *program, Roster *roster);

bool setup_ask_first(Program *program, Roster *roster);

/* Warns on stderr, and returns true, when the board has too few tiles for seven each. */
bool setup_warn_of_small_hands(Program *program, const WordBoard *board, const Roster *roster);

#endif
