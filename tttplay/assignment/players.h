/* How the two players make their choices: the user at a prompt, and the computer at random. */
#ifndef TTTPLAY_PLAYERS_H
#define TTTPLAY_PLAYERS_H

#include "board/program.h"
#include "board/random.h"
#include "winner_check.h"

/* A function that asks goes on until it has a good answer, which it stores through its last
 * parameter. It gives up only when there is no more input, as after Ctrl-D. */
typedef enum { INPUT_ANSWERED, INPUT_ENDED } InputStatus;

/* Option 1: the user calls a coin flip, and moves first if the call is right. */
InputStatus user_call_coin(Program *program, Random *random, bool *user_is_first);

/* Option 2: the user chooses 'X' or 'O'. */
InputStatus user_choose_marker(Program *program, char *marker);

/* Does the typed answer name an available slot? If not, it tells the user why. */
bool user_check_answer(Board board, const char *answer, int *slot);

/* Asks for a position until an answer passes that check. */
InputStatus user_choose_slot(Program *program, Board board, int *slot);

/* Tells the user how the game ended. */
void user_show_outcome(Outcome outcome);

/* An available slot, of which there must be one. */
int computer_choose_slot(Board board, Random *random);

#endif
