/* For --analyze: what each move was worth, against perfect play. */
#ifndef TTTREPLAY_COACH_H
#define TTTREPLAY_COACH_H

#include "board/ttt_notation.h"

/* The moves that would have kept a win or a draw which this one gives away. None if it does not. */
TttSlots coach_better_slots(TttBoard before, TttMove move);

/* Prints what belongs under a board: any mistake in the move that led to it, and who wins now. */
void coach_print_move(TttBoard before, TttMove move);

/* Prints how the game ended, with the winning line. */
void coach_print_result(TttBoard board);

#endif
