/* One sitting at a game, from the greeting to putting an unfinished game away. */
#ifndef SCRABBLE_SITTING_H
#define SCRABBLE_SITTING_H

#include "board/wordboard.h"
#include "dialogue/settings.h"

/* Each reports its own failures to the program. */
void sitting_start(Program *program, const Settings *settings, const WordBoard *board,
                   const Roster *roster);

/* Carries on with the game that --resume or --continue names. */
void sitting_resume(Program *program, const Settings *settings);

/* Plays --games between the bots, and prints a line for each. */
void sitting_play_match(Program *program, const Settings *settings, const WordBoard *board);

#endif
