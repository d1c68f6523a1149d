/* Reading files of any size as chunks of whole games, which can be worked on apart.
 *
 * Where a chunk ends depends on the text alone, never on how it arrives or who asks for it. */
#ifndef CHESSOPEN_CHUNK_READER_H
#define CHESSOPEN_CHUNK_READER_H

#include "pgn/game_file.h"
#include "pgn/pgn.h"

/* Start from `Chunk chunk = {0}`, reuse it, and end with chunk_free. */
typedef struct {
    const char *file;
    bool starts_file;
    bool ends_file;
    int percent;         /* of the file that has been read, or -1 when its size is not known */
    Buffer text;         /* PGN */
    bool is_skipped;     /* the text is part of a game past the limit, and only its lines count */
    MoveLines game_file; /* when the text was made from one of the assignment's game files */
    bool has_error;      /* what went wrong after the text, or at the start of a skipped one */
    Error error;         /* its line, if it has one, counts from the start of the chunk */
} Chunk;

typedef struct {
    char *const *paths; /* those not yet opened; "-" is standard input */
    size_t path_count;
    const char *command; /* to show in the pipe that unpacks a compressed file */
    size_t chunk_size;
    Input *input;
    const char *file;
    bool has_started; /* on this input? */
    uint64_t bytes_read;
    bool is_skipping;       /* the rest of a game past the limit? */
    uint64_t bytes_skipped; /* of such games, since the last one that was read */
    uint64_t gap_length;    /* of the text since the last game, once that fills a chunk */
    Buffer rest;            /* read, but beyond the last cut */
} ChunkReader;

/* The texts are borrowed, and the input is taken over. End either with chunk_reader_close. */
ChunkReader chunk_reader_from_paths(char *const *paths, size_t count, const char *command);
ChunkReader chunk_reader_from_input(Input *input);
void chunk_reader_close(ChunkReader *reader);

/* False when every file has been read. A file that cannot be read is a chunk with an error. */
bool chunk_reader_next(ChunkReader *reader, Chunk *chunk);

/* Has one long game made the chunk so large that there should not be two like it at a time? */
bool chunk_is_large(const Chunk *chunk);

void chunk_free(Chunk *chunk);

/* Adds to the text until it is `length` long, and then returns READ_OK. A zero byte is a failure:
 * the text then holds all that came before it, and the error's line counts from its start. */
ReadStatus chunk_load_text(Input *input, Buffer *text, size_t length, Error *error);

#endif
