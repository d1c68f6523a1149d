/* What a move does to a position. The common part runs for every move, so it is inline. */
#ifndef CHESSOPEN_PLAY_H
#define CHESSOPEN_PLAY_H

#include <stdlib.h>

#include "chess/position.h"

/* Private: what a promotion, a pawn's double step, en passant and castling do beyond moving one
 * piece. `passed` is the en passant square that the move found. */
void play_finish(Position *position, Move move, Bitboard passed);

/* Notes that a pawn has just passed over the square, if the side to move can take it there. */
void play_offer_en_passant(Position *position, int square);

/* The move must be legal. */
static inline void play_move(Position *position, Move move)
{
    static const int special_steps[PIECE_COUNT] = {[PAWN] = 2 * BOARD_SIZE, [KING] = 2};
    const Side side = position->turn;
    const Bitboard passed = position->en_passant;
    position->turn = side_opponent(side);
    position->ply++;
    position->en_passant = 0;
    if (move.piece == NO_PIECE) {
        return;
    }
    /* Every move is played as a capture, which saves a question that a processor cannot guess. */
    position_clear(position, side_opponent(side), move.to);
    position_shift(position, side, move.piece, move.from, move.to);
    /* Whatever leaves a king's square, the king has moved, and both its rooks lose their right. */
    const Bitboard from = bitboard_of(move.from);
    const Bitboard throne = from & bitboard_file(4);
    position->castling &= ~(from | bitboard_of(move.to) | throne >> 4 | throne << 3);
    if (abs(move.to - move.from) == special_steps[move.piece] || move.promotion != NO_PIECE ||
        bitboard_of(move.to) == passed) {
        play_finish(position, move, passed);
    }
}

#endif
