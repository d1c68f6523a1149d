/* What a written move says, before any position is consulted.
 *
 * It reads standard notation (Nf3, exd8=Q+), its looser spellings (Ngf3, e8Q, e8(Q), 0-0, nf3,
 * Nf6N, exd6e.p., figurines), long algebraic (Ng1-f3), UCI (g1f3) and null moves (--, Z0, <>). */
#ifndef CHESSOPEN_NOTATION_H
#define CHESSOPEN_NOTATION_H

#include "board/error.h"
#include "chess/position.h"
#include "chess/span.h"

typedef enum { FORM_UNREADABLE, FORM_ORDINARY, FORM_KINGSIDE, FORM_QUEENSIDE, FORM_NULL } MoveForm;

/* The fields are narrow so that a MoveCache of these stays in the processor's cache. */
typedef struct {
    Bitboard origins; /* the squares that the piece may come from */
    uint8_t form;     /* a MoveForm; the other fields are 0 but for FORM_ORDINARY */
    uint8_t piece;    /* NO_PIECE when the move gives one origin instead, as UCI does */
    uint8_t to;
    uint8_t promotion;
    bool may_be_bishop; /* if no pawn can make it, is its small b a bishop? */

    /* For an ordinary move of a named piece that does not promote, which nearly every move is,
     * these hold all that can be worked out without a position. Otherwise they are 0. */
    uint8_t victims; /* a bit for each Piece that may stand on the target, NO_PIECE among them */
    Bitboard
        sources[2];  /* for each side, the origins from which the piece could reach the target */
    Bitboard beside; /* where an enemy pawn might then take this one en passant */

    uint64_t hash; /* equal for words that say the same */
} Notation;

/* A word, and what it says. Both are borrowed. */
typedef struct {
    Span word;
    const Notation *notation;
} WrittenMove;

static inline uint64_t hash_mix(uint64_t hash, uint64_t more)
{
    hash = (hash ^ more) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 32;
}

Notation notation_parse(Span word);

/* Is this one of the marks that may follow a move, such as + or ! ? */
bool notation_is_mark(char c);
Span notation_without_marks(Span word);

/* Moves as an openings file, a game file or a command line lists them. */

/* Cuts the next move out of a line, past any number such as "1.". NULL when none is left. */
const char *notation_next_listed(char **cursor);

/* Could the word be a move? It need not be legal: the assignment's e4 e5 Nf3 Bb5 is not. The error
 * has no place yet. */
bool notation_check_listed(const char *word, Error *error);

#endif
