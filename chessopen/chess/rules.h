/* Which moves are legal.
 *
 * A written move names its target square, so the rules work back from the target to the pieces
 * that can go there, and replaying a game never lists all the moves. */
#ifndef CHESSOPEN_RULES_H
#define CHESSOPEN_RULES_H

#include <stddef.h>

#include "chess/position.h"

/* No square can be reached by more than 16 pieces, so this is enough for any set-up position. */
enum { RULES_MAX_MOVES = 16 * SQUARE_COUNT };

/* Those of the `candidates` that hold a piece which may legally go to `to`, castling aside. */
Bitboard rules_origins(const Position *position, Bitboard candidates, int to);

/* Sets *move to castling on one wing, and says whether it is legal. */
bool rules_castle(const Position *position, bool kingside, Move *move);

/* Does a pawn that makes this move have to become another piece? */
static inline bool rules_is_promotion(const Position *position, int from, int to)
{
    return (position->board[from] == PAWN) & ((bitboard_of(to) & (RANK_1 | RANK_8)) != 0);
}

/* Lists every legal move, and returns how many there are. */
size_t rules_list_moves(const Position *position, Move moves[RULES_MAX_MOVES]);

#endif
