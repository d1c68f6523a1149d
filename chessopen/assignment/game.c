#include "assignment/game.h"

#include <assert.h>
#include <stdlib.h>

#include "assignment/move_text.h"
#include "board/array.h"

typedef struct {
    MoveText move;
    size_t line;
} PlayedMove;

struct Game {
    char outcome;
    int numMoves;
    PlayedMove *moves;
    size_t capacity;
};

Game *game_create(char outcome, Error *error)
{
    Game *game = calloc(1, sizeof *game);
    if (game == NULL) {
        error_no_memory(error);
        return NULL;
    }
    game_set_outcome(game, outcome);
    return game;
}

void game_destroy(Game *game)
{
    if (game != NULL) {
        free(game->moves);
        free(game);
    }
}

char game_outcome(const Game *game)
{
    return game->outcome;
}

void game_set_outcome(Game *game, char outcome)
{
    assert(outcome == 'W' || outcome == 'D' || outcome == 'B');
    game->outcome = outcome;
}

int game_num_moves(const Game *game)
{
    return game->numMoves;
}

const char *game_move(const Game *game, int index)
{
    assert(index >= 0 && index < game->numMoves);
    return game->moves[index].move.text;
}

size_t game_move_line(const Game *game, int index)
{
    assert(index >= 0 && index < game->numMoves);
    return game->moves[index].line;
}

bool game_set_move(Game *game, int index, const char *move, size_t line, Error *error)
{
    assert(index >= 0 && index <= game->numMoves);
    if (index == GAME_MAX_MOVES) {
        return error_set(error, "the game is longer than the limit of 500,000 moves");
    }
    PlayedMove *moves = array_grow(game->moves, &game->capacity, (size_t)index + 1, sizeof *moves);
    if (moves == NULL) {
        return error_no_memory(error);
    }
    game->moves = moves;
    if (!move_text_set(&moves[index].move, move, error)) {
        return false;
    }
    moves[index].line = line;
    if (index == game->numMoves) {
        game->numMoves++;
    }
    return true;
}
