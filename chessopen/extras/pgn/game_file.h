/* The assignment's game file, which is rewritten as PGN so that one reader serves both. Unlike the
 * model answer, this takes any layout of lines, and move numbers. */
#ifndef CHESSOPEN_GAME_FILE_H
#define CHESSOPEN_GAME_FILE_H

#include "board/input.h"

/* The line of the game file on which each move stood. Start from {0}, and free the lines. */
typedef struct {
    size_t *lines;
    size_t count;
    size_t capacity;
} MoveLines;

/* Does the input start as a game file does, and not as PGN? It uses up none of the input. */
bool game_file_is_next(Input *input, bool *is_next, Error *error);

/* Reads the whole input, which it closes, into an empty `pgn`. After a failure that stays empty. */
bool game_file_read(Input *input, Buffer *pgn, MoveLines *moves, Error *error);

#endif
