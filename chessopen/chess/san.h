/* Written moves in a position: finding the move that a word means, and writing a move in standard
 * algebraic notation (SAN). */
#ifndef CHESSOPEN_SAN_H
#define CHESSOPEN_SAN_H

#include "chess/notation.h"
#include "chess/play.h"
#include "chess/rules.h"

typedef enum { SAN_LEGAL, SAN_UNREADABLE, SAN_ILLEGAL, SAN_AMBIGUOUS } SanVerdict;

/* Sets *move when the verdict is SAN_LEGAL. */
SanVerdict san_read(const Position *position, const Notation *notation, Move *move);

/* Plays the move if it is legal. Nearly always it names its piece, and there is just one candidate
 * to try, so that much is inline, whatever the compiler thinks of its size. */
__attribute__((always_inline)) static inline SanVerdict san_play(Position *position,
                                                                 const Notation *notation)
{
    const Piece piece = notation->piece;
    const int to = notation->to;
    const Bitboard candidates = notation->origins & rules_candidates(position, piece, to);
    if (candidates != 0 && bitboard_without_first(candidates) == 0 && notation->is_plain &&
        rules_allow(position, piece, bitboard_first(candidates), to)) {
        play_move(position, (Move){piece, bitboard_first(candidates), to, NO_PIECE});
        return SAN_LEGAL;
    }
    Move move;
    const SanVerdict verdict = san_read(position, notation, &move);
    if (verdict == SAN_LEGAL) {
        play_move(position, move);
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
