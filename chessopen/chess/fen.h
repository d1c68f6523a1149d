/* Set-up positions, in Forsyth-Edwards Notation. */
#ifndef CHESSOPEN_FEN_H
#define CHESSOPEN_FEN_H

#include "chess/position.h"

/* False unless the text is a position that chess can be played from: a king each, no pawn on an
 * end rank, and the side that has just moved not in check. The fields after the turn may be
 * missing. A castling right whose king or rook is not at home is ignored. */
bool fen_read(const char *text, Position *position);

#endif
