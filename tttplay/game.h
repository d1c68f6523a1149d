/* One game between the user and the computer. A Game is a plain value. */
#ifndef TTTPLAY_GAME_H
#define TTTPLAY_GAME_H

#include "winner_check.h"

typedef struct {
    TttBoard board;
    TttMark user;
    TttMark mover;
} Game;

Game game_start(TttMark user, bool user_is_first);

/* Marks the slot for the mover, and passes the turn. The slot must be free, and the game open. */
void game_play(Game *game, int slot);

Outcome game_outcome(const Game *game);

/* 'X' or 'O'. */
char game_marker(TttMark mark);

#endif
