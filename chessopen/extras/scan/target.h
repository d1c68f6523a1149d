/* A position that the user asks about, by the moves that lead there or by a FEN. */
#ifndef CHESSOPEN_TARGET_H
#define CHESSOPEN_TARGET_H

#include "book/sequence.h"

/* Start from {0}, and free the line. */
typedef struct {
    MoveSequence sequence; /* to the position */
    bool is_fen;
    Buffer line; /* the moves in standard notation, or the FEN, with a space before each word */
    Reachability reachability;
} Target;

bool target_read(Target *target, const char *text, Error *error);

#endif
