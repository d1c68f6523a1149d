#include "chess/play.h"

#include "chess/safety.h"

void play_offer_en_passant(Position *position, int square)
{
    const Side side = position->turn;
    Bitboard takers =
        bitboard_origins[BY_WHITE_CAPTURE + side][square] & position_pieces(position, side, PAWN);
    position->en_passant = bitboard_of(square);
    while (takers != 0 && !safety_allows(position, bitboard_first(takers), square)) {
        takers = bitboard_without_first(takers);
    }
    position->en_passant = takers != 0 ? bitboard_of(square) : 0;
}

void play_finish(Position *position, Move move, Bitboard passed)
{
    const Side side = side_opponent(position->turn);
    const int middle = (move.from + move.to) / 2;
    if (move.promotion != NO_PIECE) {
        position_clear(position, side, move.to);
        position_put(position, side, move.promotion, move.to);
    } else if (move.piece == PAWN && bitboard_of(move.to) == passed) {
        position_clear(position, position->turn,
                       square_at(square_file(move.to), square_rank(move.from)));
    } else if (move.piece == PAWN) {
        play_offer_en_passant(position, middle);
    } else if (move.piece == KING && abs(move.to - move.from) == 2) {
        position_shift(position, side, ROOK, move.to + (move.to > move.from ? 1 : -2), middle);
    }
}
