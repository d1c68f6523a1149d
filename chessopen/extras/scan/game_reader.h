/* Games and their moves, whether from PGN or from the assignment's game file. */
#ifndef CHESSOPEN_GAME_READER_H
#define CHESSOPEN_GAME_READER_H

#include "assignment/parse.h"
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
    bool has_begun; /* the rest is for the file */
    size_t moves_taken;
    Notation notation;
    WrittenMove move;
} GameReader;

/* A game file is one game, with no tags and no text. */
bool game_reader_next(GameReader *reader, PgnGame *game);

/* Private: game_reader_move for a game file. */
const WrittenMove *game_reader_listed_move(GameReader *reader);

static inline const WrittenMove *game_reader_move(GameReader *reader)
{
    return reader->file == NULL ? pgn_next_move(&reader->pgn) : game_reader_listed_move(reader);
}

void game_reader_finish(GameReader *reader);

#endif
