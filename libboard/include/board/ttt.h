/* Tic-tac-toe without arrays: a board is two sets of slots, and a set is nine bits.
 *
 *     1 | 2 | 3
 *     4 | 5 | 6      Slot n is bit n - 1.
 *     7 | 8 | 9
 */
#ifndef BOARD_TTT_H
#define BOARD_TTT_H

#include <stdbool.h>

#include "board/grid.h"

BOARD_BEGIN_DECLS

enum { TTT_SIZE = 3, TTT_FIRST_SLOT = 1, TTT_LAST_SLOT = 9 };

typedef enum { TTT_X, TTT_O } TttMark;

typedef unsigned TttSlots;

/* {0} is the empty board. */
typedef struct {
    TttSlots x;
    TttSlots o;
} TttBoard;

/* The set that holds just this slot. */
TttSlots ttt_slot_bit(int slot);
bool ttt_includes(TttSlots slots, int slot);
int ttt_count(TttSlots slots);

int ttt_slot_at(Cell cell);
Cell ttt_cell_of(int slot);

TttMark ttt_opponent(TttMark mark);

/* 'x' or 'o'. */
char ttt_letter(TttMark mark);

TttSlots ttt_free_slots(TttBoard board);

/* The board after a move. The slot must be free. */
TttBoard ttt_play(TttBoard board, TttMark mark, int slot);

/* The slots of the lines that the mark has completed: none until it has won. */
TttSlots ttt_winning_slots(TttBoard board, TttMark mark);
bool ttt_has_won(TttBoard board, TttMark mark);

/* Has somebody won, or is the board full? */
bool ttt_is_over(TttBoard board);

BOARD_END_DECLS

#endif
