/* Written moves in a position: finding the move that a word means, and writing a move in standard
 * algebraic notation (SAN). */
#ifndef CHESSOPEN_SAN_H
#define CHESSOPEN_SAN_H

#include "chess/position.h"
#include "chess/span.h"

typedef enum { SAN_LEGAL, SAN_UNREADABLE, SAN_ILLEGAL, SAN_AMBIGUOUS } SanVerdict;

/* Sets *move when the verdict is SAN_LEGAL. */
SanVerdict san_read(const Position *position, Span word, Move *move);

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
