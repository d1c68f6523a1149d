/* A move as it is written, such as "Nf3". Openings and games both hold these. */
#ifndef CHESSOPEN_MOVE_TEXT_H
#define CHESSOPEN_MOVE_TEXT_H

#include "board/error.h"

enum { MOVE_TEXT_SIZE = 16 };

typedef struct {
    char text[MOVE_TEXT_SIZE];
} MoveText;

/* Fails on a move that is too long, or that has a character which no move has. It does not ask
 * whether the move is legal chess: one of the assignment's own examples is not. */
bool move_text_set(MoveText *move, const char *text, Error *error);

/* Cuts the next move out of a line, in place, and moves *cursor past it. Move numbers such as "1."
 * are passed over. NULL when no move is left. */
const char *move_text_next(char **cursor);

#endif
