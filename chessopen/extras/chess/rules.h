/* Which moves are legal, which of them a written move means, and how a move is written in standard
 * algebraic notation (SAN).
 *
 * A written move names its target square, so the rules work back from the target to the pieces
 * that can go there, and replaying a game never lists all the moves. */
#ifndef CHESSOPEN_RULES_H
#define CHESSOPEN_RULES_H

#include "chess/notation.h"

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
    return (obstacles | is_wrong_for_pawn) == 0 && position_is_safe_move(position, from, to);
}

/* Does the piece have to become another on this square? */
static inline bool rules_is_promotion(Piece piece, int to)
{
    return piece == PAWN && (bitboard_of(to) & (RANK_1 | RANK_8)) != 0;
}

/* Lists every legal move, and returns how many there are. */
size_t rules_list_moves(const Position *position, Move moves[RULES_MAX_MOVES]);

typedef enum { SAN_LEGAL, SAN_UNREADABLE, SAN_ILLEGAL, SAN_AMBIGUOUS } SanVerdict;

/* Sets *move when the verdict is SAN_LEGAL. */
SanVerdict san_read(const Position *position, const Notation *notation, Move *move);

/* Plays the move if it is legal. Nearly always it names its piece, and there is just one candidate
 * to try, so that much is inline, whatever the compiler thinks of its size. */
ALWAYS_INLINE SanVerdict san_play(Position *position, const Notation *notation)
{
    const Piece piece = notation->piece;
    const int to = notation->to;
    const Bitboard candidates = notation->origins & rules_candidates(position, piece, to);
    if (candidates != 0 && bitboard_without_first(candidates) == 0 && notation->is_plain &&
        rules_allow(position, piece, bitboard_first(candidates), to)) {
        position_play(position, (Move){piece, bitboard_first(candidates), to, NO_PIECE});
        return SAN_LEGAL;
    }
    Move move;
    const SanVerdict verdict = san_read(position, notation, &move);
    if (verdict == SAN_LEGAL) {
        position_play(position, move);
    }
    return verdict;
}

/* What is wrong, to follow the move in a message. The verdict must not be SAN_LEGAL. */
const char *san_complaint(SanVerdict verdict);

/* Returned by value, as an Excerpt is. */
typedef struct {
    char text[16];
} San;

/* The move must be legal. */
San san_write(const Position *position, Move move);

/* The number that stands before a half-move, counted from 0: "1." for 0, and "1..." for 1. */
San san_number(int ply);

#endif
