#include "chess/position.h"

#include <assert.h>
#include <stdlib.h>

/* Spreads each bit of a number over all 64. Only 0 becomes 0. */
static uint64_t scramble(uint64_t number)
{
    number = (number ^ number >> 32) * UINT64_C(0xD6E8FEB86659FD93);
    return number ^ number >> 29;
}

/* Adds a piece that is not there, or takes away one that is. NO_PIECE changes nothing, which
 * spares each move the question of whether it captures: a processor cannot guess the answer. */
static inline void toggle(Position *position, Side side, Piece piece, int square)
{
    const Bitboard bit = (Bitboard)(piece != NO_PIECE) << square;
    const uint64_t place = (uint64_t)(2 * square + (int)side) * UINT64_C(0x9E3779B97F4A7C15);
    position->pieces[piece] ^= bit;
    position->sides[side] ^= bit;
    position->placement ^= scramble(piece * (place + UINT64_C(0x2545F4914F6CDD1D)));
}

void position_put(Position *position, Side side, Piece piece, int square)
{
    assert(position->board[square] == NO_PIECE && piece != NO_PIECE);
    toggle(position, side, piece, square);
    position->board[square] = (uint8_t)piece;
    position->piece_count++;
}

static inline void clear_square(Position *position, Side side, int square)
{
    const Piece piece = position->board[square];
    toggle(position, side, piece, square);
    position->board[square] = NO_PIECE;
    position->piece_count -= piece != NO_PIECE;
}

Position position_initial(void)
{
    static const Piece officers[] = {ROOK, KNIGHT, BISHOP, QUEEN, KING, BISHOP, KNIGHT, ROOK};
    Position position = {.castling = (FILE_A | FILE_H) & (RANK_1 | RANK_8)};
    for (int file = 0; file < BOARD_SIZE; file++) {
        position_put(&position, WHITE, officers[file], square_at(file, 0));
        position_put(&position, WHITE, PAWN, square_at(file, 1));
        position_put(&position, BLACK, PAWN, square_at(file, 6));
        position_put(&position, BLACK, officers[file], square_at(file, 7));
    }
    return position;
}

uint64_t position_key(const Position *position)
{
    /* The three never share a bit: corners, the third or sixth rank, and b1. */
    const Bitboard state = position->castling | position->en_passant | position->turn << 1;
    return position->placement ^ scramble(state);
}

Bitboard position_attackers(const Position *position, int square, Bitboard occupied)
{
    /* Attacks are mutual: a knight attacks the square if a knight on the square would attack it. */
    const Reach *reach = &bitboard_reach[square];
    const Bitboard *pieces = position->pieces;
    const Bitboard straight = bitboard_slide(reach->file, square, occupied) |
                              bitboard_slide(reach->rank, square, occupied);
    const Bitboard diagonal = bitboard_slide(reach->rising, square, occupied) |
                              bitboard_slide(reach->falling, square, occupied);
    const Bitboard by_pawn = (reach->pawn[BLACK] & position->sides[WHITE]) |
                             (reach->pawn[WHITE] & position->sides[BLACK]);
    return (straight & (pieces[ROOK] | pieces[QUEEN])) |
           (diagonal & (pieces[BISHOP] | pieces[QUEEN])) | (reach->knight & pieces[KNIGHT]) |
           (reach->king & pieces[KING]) | (by_pawn & pieces[PAWN]);
}

bool position_is_check(const Position *position, Side side)
{
    const int king = bitboard_first(position_pieces(position, side, KING));
    return (position_attackers(position, king, position_occupied(position)) &
            position->sides[side_opponent(side)]) != 0;
}

static bool is_en_passant(const Position *position, int from, int to)
{
    return bitboard_of(to) == position->en_passant && position->board[from] == PAWN;
}

static int en_passant_victim(int from, int to)
{
    return square_at(square_file(to), square_rank(from));
}

bool position_is_safe_move(const Position *position, int from, int to)
{
    const Side side = position->turn;
    const int victim = is_en_passant(position, from, to) ? en_passant_victim(from, to) : to;
    const Bitboard vacated = bitboard_of(from) | bitboard_of(victim);
    const Bitboard occupied = (position_occupied(position) & ~vacated) | bitboard_of(to);
    const int king = bitboard_first(position_pieces(position, side, KING));
    const Bitboard attackers = position_attackers(position, king == from ? to : king, occupied);
    return (attackers & position->sides[side_opponent(side)] & ~vacated) == 0;
}

void position_offer_en_passant(Position *position, int square)
{
    const Side side = position->turn;
    Bitboard takers =
        bitboard_reach[square].pawn[side_opponent(side)] & position_pieces(position, side, PAWN);
    position->en_passant = bitboard_of(square);
    while (takers != 0 && !position_is_safe_move(position, bitboard_first(takers), square)) {
        takers = bitboard_without_first(takers);
    }
    position->en_passant = takers != 0 ? bitboard_of(square) : 0;
}

static void move_castling_rook(Position *position, Move king)
{
    const int corner = king.to > king.from ? king.to + 1 : king.to - 2;
    clear_square(position, position->turn, corner);
    position_put(position, position->turn, ROOK, (king.from + king.to) / 2);
}

static void move_pieces(Position *position, Move move)
{
    const Side side = position->turn;
    const Piece piece = position->board[move.from];
    if (is_en_passant(position, move.from, move.to)) {
        clear_square(position, side_opponent(side), en_passant_victim(move.from, move.to));
    }
    if ((piece == KING) & (abs(move.to - move.from) == 2)) {
        move_castling_rook(position, move);
    }
    clear_square(position, side_opponent(side), move.to);
    clear_square(position, side, move.from);
    position_put(position, side, move.promotion != NO_PIECE ? move.promotion : piece, move.to);
    const Bitboard forfeited = (piece == KING) * side_home_rank(side);
    position->castling &= ~(bitboard_of(move.from) | bitboard_of(move.to) | forfeited);
}

void position_play(Position *position, Move move)
{
    const Side opponent = side_opponent(position->turn);
    const bool is_double_step =
        (position->board[move.from] == PAWN) & (abs(move.to - move.from) == 2 * BOARD_SIZE);
    if (move.from != move.to) {
        move_pieces(position, move);
    }
    position->turn = opponent;
    position->ply++;
    position->en_passant = 0;
    const Bitboard neighbours = bitboard_reach[move.to].king & bitboard_reach[move.to].rank;
    if (is_double_step * (neighbours & position_pieces(position, opponent, PAWN)) != 0) {
        position_offer_en_passant(position, (move.from + move.to) / 2);
    }
}
