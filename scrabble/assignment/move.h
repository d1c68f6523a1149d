/* One thing that a player does, and whether it fits their hand, the board and the pool. */
#ifndef SCRABBLE_MOVE_H
#define SCRABBLE_MOVE_H

#include "player.h"
#include "pool.h"

typedef enum { MOVE_COVER, MOVE_EXCHANGE, MOVE_PASS } MoveKind;

typedef struct {
    MoveKind kind;
    Cell cell; /* the one to cover */
    char tile; /* the one to lay down or to give up */
} Move;

/* The move that covers a square with its own letter. */
Move move_cover(const Layout *layout, int square);

/* Lists the open squares that a tile of the hand matches, and returns their number. */
int move_list_covers(const Hand *hand, const Board *board, int squares[MAX_SQUARES]);

/* The rules never leave a choice of kind: cover if you can, or else exchange once, or else pass. */
MoveKind move_required(const Player *player, const Board *board, const Pool *pool);

/* May the player make this move? If not, the error says why, in words for that player. */
bool move_check(Move move, const Player *player, const Board *board, const Pool *pool,
                Error *error);

#endif
