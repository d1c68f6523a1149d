/* The assignment's game file: the outcome, the number of moves, and the moves in any layout.
 *
 *     W
 *     7
 *     e4 e5 Nf3 Nc6 Bc4 Bc5 c3
 */
#ifndef CHESSOPEN_GAME_FILE_H
#define CHESSOPEN_GAME_FILE_H

#include "assignment/game.h"
#include "board/reader.h"

/* Does the input start as a game file does, and not as PGN? It uses up none of the input. */
bool game_file_is_next(Input *input, bool *is_next, Error *error);

/* Loads the whole input, which it closes. Returns a game for game_destroy, or NULL. */
Game *game_file_read(Input *input, Error *error);

#endif
