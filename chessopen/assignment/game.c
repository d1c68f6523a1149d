#include "game.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "board/array.h"
#include "parse.h"

struct Game {
    char outcome;
    int numMoves;
    char (*moves)[MOVE_SIZE]; /* an array of strings, which grows */
    size_t capacity;          /* how many moves the array has room for */
};

static bool load(Game *game, LineReader *file, Error *error)
{
    GameParser parser;
    if (!parse_game_start(&parser, file, error)) {
        return false;
    }
    game_set_outcome(game, parser.outcome);
    ReadStatus status = READ_OK;
    for (const char *move = NULL; (status = parse_game_move(&parser, &move, error)) == READ_OK;) {
        if (!game_add_move(game, move)) {
            return error_no_memory(error);
        }
    }
    return status == READ_END;
}

Game *game_create(const char *path, Error *error)
{
    Game *game = calloc(1, sizeof *game);
    if (game == NULL) {
        error_no_memory(error);
        return NULL;
    }
    LineReader *file = reader_open(path, error);
    if (file == NULL || !load(game, file, error)) {
        game_destroy(game);
        game = NULL;
    }
    reader_close(file);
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
    return game->moves[index];
}

bool game_add_move(Game *game, const char *move)
{
    assert(strlen(move) < MOVE_SIZE);
    void *moves = array_grow(game->moves, &game->capacity, (size_t)game->numMoves + 1, MOVE_SIZE);
    if (moves == NULL) {
        return false;
    }
    game->moves = moves;
    memcpy(game->moves[game->numMoves++], move, strlen(move) + 1);
    return true;
}
