/* A chess position, and what a move does to it. A Position is a plain value. */
#ifndef CHESSOPEN_POSITION_H
#define CHESSOPEN_POSITION_H

#include <stdbool.h>

#include "chess/bitboard.h"

typedef enum { WHITE, BLACK } Side;
typedef enum { NO_PIECE, PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, PIECE_COUNT } Piece;

/* The letter of each Piece. */
#define PIECE_LETTERS " PNBRQK"

/* Castling is the king's move of two squares. A null move, which passes, has from == to. */
typedef struct {
    uint8_t from;
    uint8_t to;
    uint8_t promotion; /* a Piece */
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

/* The position that games start from. */
Position position_initial(void);

/* Puts a piece on an empty square. Start from `Position position = {0}`. */
void position_put(Position *position, Side side, Piece piece, int square);

/* Notes that a pawn has just passed over the square, if the side to move can take it there. */
void position_offer_en_passant(Position *position, int square);

/* Equal for positions whose pieces, turn, castling rights and en passant captures agree. */
uint64_t position_key(const Position *position);

/* The pieces of both sides that attack a square, if the `occupied` squares were the full ones. */
Bitboard position_attackers(const Position *position, int square, Bitboard occupied);

bool position_is_check(const Position *position, Side side);

/* Would the mover's king be safe once the piece on `from` had gone to `to`? */
bool position_is_safe_move(const Position *position, int from, int to);

/* The move must be legal. */
void position_play(Position *position, Move move);

#endif
