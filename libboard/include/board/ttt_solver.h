/* Perfect tic-tac-toe.
 *
 * A score tells how the game ends for one player if both play their best: above 0 a win, 0 a draw,
 * below 0 a loss. A win scores one more than the slots that it leaves free, so a quicker win is a
 * better one, and so is a slower loss. */
#ifndef BOARD_TTT_SOLVER_H
#define BOARD_TTT_SOLVER_H

#include "board/ttt.h"

BOARD_BEGIN_DECLS

/* The mover's score after taking a free slot. The game must not be over. */
int ttt_score_move(TttBoard board, TttMark mover, int slot);

/* The score of the mover's best move. The game must not be over. */
int ttt_score(TttBoard board, TttMark mover);

/* All the slots with that best score. The game must not be over. */
TttSlots ttt_best_slots(TttBoard board, TttMark mover);

BOARD_END_DECLS

#endif
