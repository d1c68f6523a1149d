/* Whether a king is attacked. This is asked for every move of every game, so it is inline. */
#ifndef CHESSOPEN_SAFETY_H
#define CHESSOPEN_SAFETY_H

#include "chess/position.h"

/* Would one of the `enemies` attack the side's king on this square, if the `occupied` squares were
 * the full ones? */
static inline bool safety_is_attacked(const Position *position, Side side, int square,
                                      Bitboard enemies, Bitboard occupied)
{
    const Bitboard *pieces = position->pieces;
    const Bitboard in_line =
        (bitboard_origins[BY_BISHOP][square] & (pieces[BISHOP] | pieces[QUEEN])) |
        (bitboard_origins[BY_ROOK][square] & (pieces[ROOK] | pieces[QUEEN])) |
        (bitboard_origins[BY_KNIGHT][square] & pieces[KNIGHT]) |
        (bitboard_origins[BY_KING][square] & pieces[KING]) |
        (bitboard_origins[BY_BLACK_CAPTURE - side][square] & pieces[PAWN]);
    for (Bitboard left = in_line & enemies; left != 0; left = bitboard_without_first(left)) {
        if ((bitboard_between(square, bitboard_first(left)) & occupied) == 0) {
            return true;
        }
    }
    return false;
}

static inline bool safety_is_check(const Position *position, Side side)
{
    const int king = bitboard_first(position_pieces(position, side, KING));
    return safety_is_attacked(position, side, king, position->sides[side_opponent(side)],
                              position_occupied(position));
}

static inline bool safety_is_en_passant(const Position *position, int from, int to)
{
    return bitboard_of(to) == position->en_passant && position->board[from] == PAWN;
}

/* Would the mover's king be safe once the piece on `from` had gone to `to`? */
static inline bool safety_allows(const Position *position, int from, int to)
{
    const Side side = position->turn;
    Bitboard vacated = bitboard_of(from) | bitboard_of(to);
    if (safety_is_en_passant(position, from, to)) {
        vacated |= bitboard_of(square_at(square_file(to), square_rank(from)));
    }
    const int king = bitboard_first(position_pieces(position, side, KING));
    return !safety_is_attacked(position, side, king == from ? to : king,
                               position->sides[side_opponent(side)] & ~vacated,
                               (position_occupied(position) & ~vacated) | bitboard_of(to));
}

#endif
