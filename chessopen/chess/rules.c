#include "chess/rules.h"

/* One step back for the side, done as a rotation so that it needs no branch. No pawn stands on
 * the end ranks, so it does no harm that those wrap round. */
static Bitboard step_back(Bitboard set, Side side)
{
    const unsigned bits = side == WHITE ? SQUARE_COUNT - BOARD_SIZE : BOARD_SIZE;
    return set << bits | set >> (SQUARE_COUNT - bits);
}

/* Where a pawn would have to stand to advance to an empty square. */
static Bitboard push_origins(const Position *position, Bitboard target)
{
    const Side side = position->turn;
    const Bitboard empty = ~position_occupied(position);
    const Bitboard one_back = step_back(target & empty, side);
    const Bitboard third_rank = bitboard_rank(side == WHITE ? 2 : 5);
    return one_back | step_back(one_back & empty & third_rank, side);
}

/* The mover's pieces that can go to the square, if the safety of their king is left aside. */
static Bitboard movers(const Position *position, int to)
{
    const Bitboard target = bitboard_of(to);
    const Bitboard own = position->sides[position->turn];
    const Bitboard pawns = position->pieces[PAWN];
    const Bitboard occupied = position_occupied(position);
    const bool pawn_captures = (target & (occupied | position->en_passant)) != 0;
    const Bitboard attackers = position_attackers(position, to, occupied);
    const Bitboard barred = !pawn_captures * pawns;
    const Bitboard all = (attackers & ~barred) | (push_origins(position, target) & pawns);
    return (target & own) == 0 ? all & own : 0;
}

Bitboard rules_origins(const Position *position, Bitboard candidates, int to)
{
    Bitboard origins = candidates & movers(position, to);
    for (Bitboard left = origins; left != 0; left = bitboard_without_first(left)) {
        if (!position_is_safe_move(position, bitboard_first(left), to)) {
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
    *move = (Move){(uint8_t)king, (uint8_t)(king + 2 * step), NO_PIECE};
    const Bitboard in_sight =
        bitboard_slide(bitboard_reach[king].rank, king, position_occupied(position));
    return (position->castling & in_sight & bitboard_of(rook)) != 0 &&
           !position_is_check(position, position->turn) &&
           position_is_safe_move(position, king, king + step) &&
           position_is_safe_move(position, king, move->to);
}

static size_t list_moves_to(const Position *position, int to, Move *moves)
{
    size_t count = 0;
    Bitboard origins = rules_origins(position, ALL_SQUARES, to);
    for (; origins != 0; origins = bitboard_without_first(origins)) {
        const int from = bitboard_first(origins);
        const bool promotes = rules_is_promotion(position, from, to);
        const int last = promotes ? QUEEN : NO_PIECE;
        for (int piece = promotes ? KNIGHT : NO_PIECE; piece <= last; piece++) {
            moves[count++] = (Move){(uint8_t)from, (uint8_t)to, (uint8_t)piece};
        }
    }
    return count;
}

size_t rules_list_moves(const Position *position, Move moves[RULES_MAX_MOVES])
{
    size_t count = 0;
    for (int to = 0; to < SQUARE_COUNT; to++) {
        count += list_moves_to(position, to, moves + count);
    }
    count += rules_castle(position, true, &moves[count]);
    count += rules_castle(position, false, &moves[count]);
    return count;
}
