/* For --analyze: the analysis in words. */
#ifndef TTTREPLAY_COMMENTARY_H
#define TTTREPLAY_COMMENTARY_H

#include "replay.h"

/* Prints what belongs under a board: any mistake in the move that led to it, and who wins now. */
void commentary_print_move(const Grid *board, TttMove move);

/* Prints how the game ended, with the winning line. */
void commentary_print_result(const Replay *replay);

#endif
