/* A chess position. A Position is a plain value. */
#ifndef CHESSOPEN_POSITION_H
#define CHESSOPEN_POSITION_H

#include <stdbool.h>

#include "chess/bitboard.h"

typedef enum { WHITE, BLACK } Side;
typedef enum { NO_PIECE, PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, PIECE_COUNT } Piece;

/* The letter of each Piece. */
#define PIECE_LETTERS " PNBRQK"

/* Castling is the king's move of two squares. A null move, which passes, has NO_PIECE. */
typedef struct {
    Piece piece;
    int from;
    int to;
    Piece promotion;
} Move;

typedef struct {
    Bitboard pieces[PIECE_COUNT]; /* of both sides; the set for NO_PIECE means nothing */
    Bitboard sides[2];
    Bitboard castling;   /* the rooks that still may castle */
    Bitboard en_passant; /* the square of a legal capture en passant, if there is one */
    uint64_t placement;  /* a hash of where the pieces stand, updated move by move */
    Side turn;
    int piece_count;
    int ply;                     /* half-moves since the start of the game */
    uint8_t board[SQUARE_COUNT]; /* the Piece on each square */
} Position;

/* What each piece adds to `placement`. Those of NO_PIECE are 0. */
extern const uint64_t position_hashes[PIECE_COUNT][2][SQUARE_COUNT];

static inline Side side_opponent(Side side)
{
    return (Side)(side ^ 1);
}

static inline Bitboard side_home_rank(Side side)
{
    return side == WHITE ? RANK_1 : RANK_8;
}

static inline Bitboard position_pieces(const Position *position, Side side, Piece piece)
{
    return position->sides[side] & position->pieces[piece];
}

static inline Bitboard position_occupied(const Position *position)
{
    return position->sides[WHITE] | position->sides[BLACK];
}

/* Equal for positions whose pieces, turn, castling rights and en passant captures agree. */
static inline uint64_t position_key(const Position *position)
{
    /* The three never share a bit: corners, the third or sixth rank, and b1. */
    const Bitboard state = position->castling | position->en_passant | position->turn << 1;
    return position->placement ^ (state ^ state >> 32) * UINT64_C(0xD6E8FEB86659FD93);
}

/* The position that games start from. */
Position position_initial(void);

/* Puts a piece on an empty square. Start from `Position position = {0}`. */
void position_put(Position *position, Side side, Piece piece, int square);

/* Takes the side's piece off a square, which may be empty already. */
static inline void position_clear(Position *position, Side side, int square)
{
    const Piece piece = position->board[square];
    position->pieces[piece] ^= bitboard_of(square);
    position->sides[side] &= ~bitboard_of(square);
    position->placement ^= position_hashes[piece][side][square];
    position->piece_count -= piece != NO_PIECE;
    position->board[square] = NO_PIECE;
}

/* Moves a piece to an empty square. */
static inline void position_shift(Position *position, Side side, Piece piece, int from, int to)
{
    const Bitboard both = bitboard_of(from) | bitboard_of(to);
    position->pieces[piece] ^= both;
    position->sides[side] ^= both;
    position->placement ^= position_hashes[piece][side][from] ^ position_hashes[piece][side][to];
    position->board[from] = NO_PIECE;
    position->board[to] = (uint8_t)piece;
}

#endif
