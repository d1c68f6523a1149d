#include "chess/rules.h"

Bitboard rules_origins(const Position *position, Piece piece, Bitboard squares, int to)
{
    Bitboard origins = squares & rules_candidates(position, piece, to);
    for (Bitboard left = origins; left != 0; left = bitboard_without_first(left)) {
        if (!rules_allow(position, piece, bitboard_first(left), to)) {
            origins ^= bitboard_of(bitboard_first(left));
        }
    }
    return origins;
}

bool rules_castle(const Position *position, bool kingside, Move *move)
{
    const int king = square_at(4, position->turn == WHITE ? 0 : 7);
    const int rook = kingside ? king + 3 : king - 4;
    const int step = kingside ? 1 : -1;
    *move = (Move){KING, king, king + 2 * step, NO_PIECE};
    return (position->castling & bitboard_of(rook)) != 0 &&
           (bitboard_between(king, rook) & position_occupied(position)) == 0 &&
           !safety_is_check(position, position->turn) &&
           safety_allows(position, king, king + step) && safety_allows(position, king, move->to);
}

static size_t list_moves_to(const Position *position, Piece piece, int to, Move *moves)
{
    const bool promotes = rules_is_promotion(piece, to);
    const Piece last = promotes ? QUEEN : NO_PIECE;
    size_t count = 0;
    Bitboard origins = rules_origins(position, piece, ALL_SQUARES, to);
    for (; origins != 0; origins = bitboard_without_first(origins)) {
        for (Piece promotion = promotes ? KNIGHT : NO_PIECE; promotion <= last; promotion++) {
            moves[count++] = (Move){piece, bitboard_first(origins), to, promotion};
        }
    }
    return count;
}

size_t rules_list_moves(const Position *position, Move moves[RULES_MAX_MOVES])
{
    size_t count = 0;
    for (Piece piece = PAWN; piece <= KING; piece++) {
        for (int to = 0; to < SQUARE_COUNT; to++) {
            count += list_moves_to(position, piece, to, moves + count);
        }
    }
    count += rules_castle(position, true, &moves[count]);
    count += rules_castle(position, false, &moves[count]);
    return count;
}
