#include "game.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "board/text.h"
#include "parse.h"

enum { FIRST_CAPACITY = 64, MOST_MOVES = 500000 };

struct Game {
    char outcome;
    int numMoves;
    char **moves; /* an array of strings, which grows */
    int capacity; /* how many moves the array has room for */
};

static bool read_outcome(LineReader *file, Game *game, Error *error)
{
    const char *what = "the outcome, which is W, D or B";
    char *line = NULL;
    if (!parse_line(file, what, &line, error)) {
        return false;
    }
    const char outcome = text_upper(line[0]);
    if (strlen(line) != 1 || (outcome != 'W' && outcome != 'D' && outcome != 'B')) {
        return parse_refuse(file, what, line, error);
    }
    game_set_outcome(game, outcome);
    return true;
}

/* Every word from here to the end of the file is a move. */
static bool read_moves(LineReader *file, Game *game, Error *error)
{
    char *line = NULL;
    ReadStatus status = reader_next_filled(file, &line, error);
    while (status == READ_OK) {
        for (char *move = text_next_word(&line); move != NULL; move = text_next_word(&line)) {
            if (game->numMoves == MOST_MOVES) {
                return parse_refuse(file, "the end of the game after 500,000 moves", move, error);
            }
            if (!parse_check_move(file, move, error)) {
                return false;
            }
            if (!game_add_move(game, move)) {
                error_no_memory(error);
                return false;
            }
        }
        status = reader_next_filled(file, &line, error);
    }
    return status == READ_END;
}

static bool read_game(LineReader *file, Game *game, Error *error)
{
    if (!read_outcome(file, game, error)) {
        return false;
    }
    int count = 0;
    if (!parse_count(file, "the number of moves", &count, error)) {
        return false;
    }
    const size_t count_line = reader_line_number(file);
    if (!read_moves(file, game, error)) {
        return false;
    }
    if (game->numMoves != count) {
        error_set(error, "the number of moves is given as %d, but the game has %d", count,
                  game->numMoves);
        error_at(error, reader_name(file), count_line);
        return false;
    }
    return true;
}

Game *game_create(const char *path, Error *error)
{
    LineReader *file = reader_open(path, error);
    if (file == NULL) {
        return NULL;
    }
    Game *game = calloc(1, sizeof(Game)); /* calloc zeroes it, so it starts with no moves */
    if (game == NULL) {
        error_no_memory(error);
    } else if (!read_game(file, game, error)) {
        game_destroy(game);
        game = NULL;
    }
    reader_close(file);
    return game;
}

void game_destroy(Game *game)
{
    if (game == NULL) {
        return;
    }
    for (int i = 0; i < game->numMoves; i++) {
        free(game->moves[i]);
    }
    free(game->moves);
    free(game);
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
    /* Doubling a full array keeps the calls to realloc few. */
    if (game->numMoves == game->capacity) {
        const int capacity = game->capacity == 0 ? FIRST_CAPACITY : 2 * game->capacity;
        char **moves = realloc(game->moves, (size_t)capacity * sizeof(char *));
        if (moves == NULL) {
            return false;
        }
        game->moves = moves;
        game->capacity = capacity;
    }
    char *copy = text_copy(move);
    if (copy == NULL) {
        return false;
    }
    game->moves[game->numMoves] = copy;
    game->numMoves++;
    return true;
}
