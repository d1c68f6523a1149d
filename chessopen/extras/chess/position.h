/* A chess position: what stands where, whether a king is attacked, and what a move does to it. A
 * Position is a plain value. What runs for every move of every game is inline. */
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

static inline Bitboard piece_origins_on_empty_board(Side side, Piece piece, int to)
{
    static const uint8_t ways[2][PIECE_COUNT] = {
        {BY_NO_WAY, BY_WHITE_PAWN, BY_KNIGHT, BY_BISHOP, BY_ROOK, BY_QUEEN, BY_KING},
        {BY_NO_WAY, BY_BLACK_PAWN, BY_KNIGHT, BY_BISHOP, BY_ROOK, BY_QUEEN, BY_KING},
    };
    return bitboard_origins[ways[side][piece]][to];
}

/* Does the piece have to become another on this square? */
static inline bool piece_promotes(Piece piece, int to)
{
    return piece == PAWN && (bitboard_of(to) & (RANK_1 | RANK_8)) != 0;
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
    /* The last three never share a bit: corners, the third or sixth rank, and b1. */
    return position->placement ^ position->castling ^ position->en_passant ^ position->turn << 1;
}

/* The position that games start from. */
Position position_initial(void);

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

/* Would one of the `enemies` attack the side's king on this square, if the `occupied` squares were
 * the full ones? */
static inline bool position_is_attacked(const Position *position, Side side, int square,
                                        Bitboard enemies, Bitboard occupied)
{
    const Bitboard *pieces = position->pieces;
    const Bitboard in_line =
        (bitboard_origins[BY_BISHOP][square] & (pieces[BISHOP] | pieces[QUEEN])) |
        (bitboard_origins[BY_ROOK][square] & (pieces[ROOK] | pieces[QUEEN])) |
        (bitboard_origins[BY_KNIGHT][square] & pieces[KNIGHT]) |
        (bitboard_origins[BY_KING][square] & pieces[KING]) |
        (bitboard_origins[BY_BLACK_CAPTURE - (int)side][square] & pieces[PAWN]);
    for (Bitboard left = in_line & enemies; left != 0; left = bitboard_without_first(left)) {
        if ((bitboard_between(square, bitboard_first(left)) & occupied) == 0) {
            return true;
        }
    }
    return false;
}

static inline bool position_is_check(const Position *position, Side side)
{
    const int king = bitboard_first(position_pieces(position, side, KING));
    return position_is_attacked(position, side, king, position->sides[side_opponent(side)],
                                position_occupied(position));
}

/* Would the mover's king be safe once the piece on `from` had gone to `to`? */
bool position_is_safe_move(const Position *position, int from, int to);

/* Moves a piece, takes what stands on its target, and passes the turn. That is all of a move,
 * unless it promotes, castles, takes en passant or lets the other side do so. */
static inline void position_step(Position *position, Piece piece, int from, int to)
{
    static const Bitboard king_rooks[PIECE_COUNT][2] = {[KING] = {RANK_1, RANK_8}};
    const Side side = position->turn;
    /* Every move is played as a capture, which saves a question that a processor cannot guess. */
    position_clear(position, side_opponent(side), to);
    position_shift(position, side, piece, from, to);
    position->castling &= ~(bitboard_of(from) | bitboard_of(to) | king_rooks[piece][side]);
    position->en_passant = 0;
    position->turn = side_opponent(side);
    position->ply++;
}

/* Plays any move, which must be legal. */
void position_play(Position *position, Move move);

/* Reads Forsyth-Edwards Notation. False unless chess can be played from the position: a king each,
 * no pawn on an end rank, and the side that has just moved not in check. The fields after the turn
 * may be missing. A castling right whose king or rook is not at home is ignored. */
bool position_from_fen(const char *text, Position *position);

#endif
