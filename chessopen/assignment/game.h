/* The Game ADT: an outcome, and the moves that led to it. It keeps its own copy of each move. */
#ifndef CHESSOPEN_GAME_H
#define CHESSOPEN_GAME_H

#include "board/error.h"

enum { GAME_MAX_MOVES = 500000 };

typedef struct Game Game;

/* A game with no moves, for game_destroy. NULL when memory runs out. */
Game *game_create(char outcome, Error *error);

/* Accepts NULL. */
void game_destroy(Game *game);

/* 'W' when White won, 'D' for a draw, and 'B' when Black won. Nothing else may be set. */
char game_outcome(const Game *game);
void game_set_outcome(Game *game, char outcome);

/* Moves are half-moves, counted from 0. A move is valid until the game changes. */
int game_num_moves(const Game *game);
const char *game_move(const Game *game, int index);

/* The line of its file that a move stood on, for messages. */
size_t game_move_line(const Game *game, int index);

/* Replaces a move, or adds one when `index` is the number of moves. On failure the game is as it
 * was. */
bool game_set_move(Game *game, int index, const char *move, size_t line, Error *error);

#endif
