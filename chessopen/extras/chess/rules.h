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

/* Lists every legal move, and returns how many there are. */
size_t rules_list_moves(const Position *position, Move moves[RULES_MAX_MOVES]);

typedef enum { SAN_LEGAL, SAN_UNREADABLE, SAN_ILLEGAL, SAN_AMBIGUOUS } SanVerdict;

/* Sets *move when the verdict is SAN_LEGAL. */
SanVerdict san_read(const Position *position, const Notation *notation, Move *move);

/* Plays the move if it is legal. san_play does the same, but tries the quick way first. */
SanVerdict san_play_any(Position *position, const Notation *notation);

/* The same, many times quicker, for the nine moves in ten that only one piece could mean and that
 * are no more than a position_step. For any other it returns false, and changes nothing. */
ALWAYS_INLINE bool san_play_plain(Position *position, const Notation *notation)
{
    const Side side = position->turn;
    const Piece piece = notation->piece;
    const int to = notation->to;
    const Bitboard own = position->sides[side];
    const Bitboard enemies = position->sides[side_opponent(side)];
    const Bitboard source = notation->sources[side] & position->pieces[piece] & own;
    if (source == 0 || bitboard_without_first(source) != 0) {
        return false;
    }
    const int from = bitboard_first(source);
    const Bitboard target = bitboard_of(to);
    const Bitboard hindrances = (bitboard_between(to, from) & (own | enemies)) | (target & own) |
                                (notation->beside & position->pieces[PAWN] & enemies);
    if (hindrances != 0 || (notation->victims >> position->board[to] & 1) == 0) {
        return false;
    }
    const int king = piece == KING ? to : bitboard_first(position->pieces[KING] & own);
    if (position_is_attacked(position, side, king, enemies & ~target,
                             ((own | enemies) ^ source) | target)) {
        return false;
    }
    position_step(position, piece, from, to);
    return true;
}

ALWAYS_INLINE SanVerdict san_play(Position *position, const Notation *notation)
{
    return san_play_plain(position, notation) ? SAN_LEGAL : san_play_any(position, notation);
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
