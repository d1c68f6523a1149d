/* What a written move says, before any position is consulted.
 *
 * It reads standard notation (Nf3, exd8=Q+), its looser spellings (Ngf3, e8Q, 0-0, nf3, exd6e.p.,
 * figurines), long algebraic (Ng1-f3), UCI (g1f3) and null moves (--, Z0). */
#ifndef CHESSOPEN_NOTATION_H
#define CHESSOPEN_NOTATION_H

#include "chess/position.h"
#include "chess/span.h"

typedef enum { FORM_ORDINARY, FORM_KINGSIDE, FORM_QUEENSIDE, FORM_NULL } MoveForm;

typedef struct {
    MoveForm form;
    Piece piece;      /* NO_PIECE when the move gives its origin instead, as UCI does */
    Bitboard origins; /* the squares that the piece may come from */
    int to;
    Piece promotion;
} Notation;

/* False when the word is not a move. */
bool notation_parse(Span word, Notation *notation);

/* Is this one of the marks that may follow a move, such as + or ! ? */
bool notation_is_mark(char c);

#endif
