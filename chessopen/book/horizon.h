/* Knowing when a game can no longer reach any of a set of positions, so the rest can be skipped.
 *
 * Pawns never return home and pieces never return to the board. A position can follow only if its
 * unmoved pawns are unmoved now, and it has no more pieces than there are now. */
#ifndef CHESSOPEN_HORIZON_H
#define CHESSOPEN_HORIZON_H

#include <stddef.h>

#include "chess/position.h"

enum { HORIZON_PAWN_SETS = 1 << 16 };

/* Start from all zeros, add the positions, and then close it. */
typedef struct {
    /* For each set of unmoved pawns: one more than the most captures that are not too many. */
    uint8_t capture_limit[HORIZON_PAWN_SETS];
} Horizon;

/* The position must have come from the initial one. */
void horizon_add(Horizon *horizon, const Position *position);
void horizon_close(Horizon *horizon);

/* The unmoved pawns, a bit for each. */
static inline size_t horizon_pawns(const Position *position)
{
    return (size_t)((position_pieces(position, WHITE, PAWN) >> 8 & 0x00FF) |
                    (position_pieces(position, BLACK, PAWN) >> 40 & 0xFF00));
}

static inline int horizon_captures(const Position *position)
{
    return 4 * BOARD_SIZE - position->piece_count;
}

/* False only when none of the positions can be this one or follow it. */
static inline bool horizon_is_open(const Horizon *horizon, const Position *position)
{
    return horizon_captures(position) < horizon->capture_limit[horizon_pawns(position)];
}

#endif
