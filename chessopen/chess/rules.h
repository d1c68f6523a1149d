/* Which moves are legal.
 *
 * A written move names its target square, so the rules work back from the target to the pieces
 * that can go there, and replaying a game never lists all the moves. */
#ifndef CHESSOPEN_RULES_H
#define CHESSOPEN_RULES_H

#include <stddef.h>

#include "chess/safety.h"

/* No square can be reached by more than 16 pieces, so this is enough for any set-up position. */
enum { RULES_MAX_MOVES = 16 * SQUARE_COUNT };

/* The mover's pieces of one kind that could go to the square on an empty board. */
static inline Bitboard rules_candidates(const Position *position, Piece piece, int to)
{
    static const uint8_t ways[2][PIECE_COUNT] = {
        {BY_NO_WAY, BY_WHITE_PAWN, BY_KNIGHT, BY_BISHOP, BY_ROOK, BY_QUEEN, BY_KING},
        {BY_NO_WAY, BY_BLACK_PAWN, BY_KNIGHT, BY_BISHOP, BY_ROOK, BY_QUEEN, BY_KING},
    };
    const Side side = position->turn;
    return position_pieces(position, side, piece) & bitboard_origins[ways[side][piece]][to];
}

/* May one of those candidates go there on this board? */
static inline bool rules_allow(const Position *position, Piece piece, int from, int to)
{
    const Bitboard occupied = position_occupied(position);
    const bool takes = (occupied | position->en_passant) >> to & 1;
    const bool changes_file = square_file(from ^ to) != 0;
    const Bitboard obstacles = (bitboard_between(to, from) & occupied) |
                               (bitboard_of(to) & position->sides[position->turn]);
    const Bitboard is_wrong_for_pawn = (piece == PAWN) & (takes ^ changes_file);
    return (obstacles | is_wrong_for_pawn) == 0 && safety_allows(position, from, to);
}

/* Those `squares` from which a piece of this kind may legally go to `to`, castling aside. */
Bitboard rules_origins(const Position *position, Piece piece, Bitboard squares, int to);

/* Does the piece have to become another on this square? */
static inline bool rules_is_promotion(Piece piece, int to)
{
    return piece == PAWN && (bitboard_of(to) & (RANK_1 | RANK_8)) != 0;
}

/* Sets *move to castling on one wing, and says whether it is legal. */
bool rules_castle(const Position *position, bool kingside, Move *move);

/* Lists every legal move, and returns how many there are. */
size_t rules_list_moves(const Position *position, Move moves[RULES_MAX_MOVES]);

#endif
