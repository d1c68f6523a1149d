#include "game.h"

#include <assert.h>

#include "board/text.h"

Game game_start(TttMark user, bool user_is_first)
{
    return (Game){.user = user, .mover = user_is_first ? user : ttt_opponent(user)};
}

void game_play(Game *game, int slot)
{
    assert(game_outcome(game) == OUTCOME_OPEN);
    game->board = ttt_play(game->board, game->mover, slot);
    game->mover = ttt_opponent(game->mover);
}

Outcome game_outcome(const Game *game)
{
    return winner_check(game->board, game->user);
}

char game_marker(TttMark mark)
{
    return text_upper(ttt_letter(mark));
}
