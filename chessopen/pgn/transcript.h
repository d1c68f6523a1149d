/* A game of the assignment's format as PGN, so that the commands have one format to read. */
#ifndef CHESSOPEN_TRANSCRIPT_H
#define CHESSOPEN_TRANSCRIPT_H

#include "assignment/game.h"

/* Writes the game with a Result tag. Each of its moves is read back as a move, legal or not. */
void transcript_write(Buffer *out, const Game *game);

#endif
