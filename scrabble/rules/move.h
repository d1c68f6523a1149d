/* One thing that a player does, and whether the rules allow it. A Move is a plain value. */
#ifndef SCRABBLE_MOVE_H
#define SCRABBLE_MOVE_H

#include "rules/position.h"

typedef struct {
    Action action;
    Cell cell; /* the one to cover */
    char tile; /* a capital: the one to lay down or to give up */
} Move;

/* The move that covers a spot with its own letter. */
Move move_cover(const Layout *layout, int spot);
Move move_exchange(char tile);
Move move_pass(void);

/* May the mover do this now? If not, the error says why, in words for that player. */
bool move_check(const Position *position, Move move, Error *error);

/* Makes a move that move_check allows. Returns the tile that an exchange brings, or else '\0'. */
char move_apply(Position *position, Move move, Random *random);

#endif
