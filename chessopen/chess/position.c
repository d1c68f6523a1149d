#include "chess/position.h"

#include <assert.h>

/* A random-looking number for each piece on each square, from the SplitMix64 generator. */
#define FOLD(n, bits) ((n) ^ (n) >> (bits))
#define SEED(square, kind)                                                                         \
    ((uint64_t)((kind)*SQUARE_COUNT + (square)) * UINT64_C(0x9E3779B97F4A7C15))
#define HASH(square, kind) FOLD(FOLD(SEED(square, kind), 30) * UINT64_C(0xBF58476D1CE4E5B9), 27)
#define HASHES(piece)                                                                              \
    [piece] = {FOR_EACH_SQUARE(HASH, 2 * (piece)), FOR_EACH_SQUARE(HASH, 2 * (piece) + 1)}

const uint64_t position_hashes[PIECE_COUNT][2][SQUARE_COUNT] = {
    HASHES(PAWN), HASHES(KNIGHT), HASHES(BISHOP), HASHES(ROOK), HASHES(QUEEN), HASHES(KING),
};

void position_put(Position *position, Side side, Piece piece, int square)
{
    assert(position->board[square] == NO_PIECE && piece != NO_PIECE);
    position->pieces[piece] |= bitboard_of(square);
    position->sides[side] |= bitboard_of(square);
    position->placement ^= position_hashes[piece][side][square];
    position->piece_count++;
    position->board[square] = (uint8_t)piece;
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
