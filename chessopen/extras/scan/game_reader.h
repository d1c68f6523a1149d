/* Games and their moves, whether from PGN or from the assignment's game file. */
#ifndef CHESSOPEN_GAME_READER_H
#define CHESSOPEN_GAME_READER_H

#include "board/input.h"
#include "book/naming.h"
#include "pgn/pgn.h"

typedef struct {
    /* A word that PGN does not take for a move, such as N, is in quotes, and so keeps its place. */
    char text[MOVE_SIZE + 2];
    size_t line;
} ListedMove;

/* What a game file holds. */
typedef struct {
    Result result;
    ListedMove *moves;
    size_t count;
    size_t capacity;
} GameFile;

/* Does the input start as a game file does, and not as PGN? It uses up none of the input. */
bool game_file_is_next(Input *input, bool *is_next, Error *error);

/* Loads the whole input, which it closes. Returns a game for game_file_destroy, or NULL. */
GameFile *game_file_read(Input *input, Error *error);

/* Accepts NULL. */
void game_file_destroy(GameFile *file);

/* Writes the moves and the result as PGN, and a blank line. */
void game_file_write_moves(Buffer *out, const GameFile *file);

/* Set `pgn`, or else `file`, in one that is all zeros. Use it as a PgnReader is used. */
typedef struct {
    PgnReader pgn;
    const GameFile *file;
    LineCache
        *lines;     /* borrowed, for whoever names the games; it only adds speed, and may be NULL */
    bool has_begun; /* the rest is for the file, whose moves pass through the queue of `pgn` */
    size_t moves_taken;
} GameReader;

/* A game file is one game, with no tags and no text. */
bool game_reader_next(GameReader *reader, PgnGame *game);

/* Private: reads some more moves into the queue. False when none is left. */
bool game_reader_fill(GameReader *reader);

/* Shows the next few moves without taking them, and returns how many: 0 at the end of the game. */
static inline size_t game_reader_peek(GameReader *reader, const WrittenMove **moves)
{
    const PgnReader *pgn = &reader->pgn;
    if (pgn->queue_used == pgn->queue_length && !game_reader_fill(reader)) {
        return 0;
    }
    *moves = pgn->queue + pgn->queue_used;
    return pgn->queue_length - pgn->queue_used;
}

static inline void game_reader_take(GameReader *reader, size_t count)
{
    reader->pgn.queue_used += count;
}

/* Takes the next move, or gives NULL at the end of the game. */
static inline const WrittenMove *game_reader_move(GameReader *reader)
{
    const WrittenMove *move = NULL;
    game_reader_take(reader, game_reader_peek(reader, &move) > 0);
    return move;
}

void game_reader_finish(GameReader *reader);

#endif
