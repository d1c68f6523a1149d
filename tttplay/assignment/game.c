#include "game.h"

#include <assert.h>

/* This switch does the work that an array's index would do. */
char *board_slot(Board *board, int slot)
{
    switch (slot) {
    case 1:
        return &board->slot1;
    case 2:
        return &board->slot2;
    case 3:
        return &board->slot3;
    case 4:
        return &board->slot4;
    case 5:
        return &board->slot5;
    case 6:
        return &board->slot6;
    case 7:
        return &board->slot7;
    case 8:
        return &board->slot8;
    default:
        assert(slot == 9);
        return &board->slot9;
    }
}

Game game_start(char user, bool user_is_first)
{
    const char first = (char)(user_is_first ? user : marker_opposite(user));
    return (Game){{'1', '2', '3', '4', '5', '6', '7', '8', '9'}, user, first};
}

void game_play(Game *game, int slot)
{
    *board_slot(&game->board, slot) = game->mover;
    game->mover = marker_opposite(game->mover);
}

char marker_opposite(char marker)
{
    return marker == 'X' ? 'O' : 'X';
}
