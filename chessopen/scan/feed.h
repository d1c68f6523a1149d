/* Reading files of any size as chunks of whole games, which can be worked on apart.
 *
 * Where a chunk ends depends on the text alone, never on how it arrives or who asks for it. */
#ifndef CHESSOPEN_FEED_H
#define CHESSOPEN_FEED_H

#include "assignment/game.h"
#include "board/buffer.h"
#include "board/input.h"

/* Start from `Chunk chunk = {0}`, reuse it, and end with feed_free_chunk. */
typedef struct {
    const char *file;
    bool starts_file;
    bool ends_file;
    int percent;     /* of the file that has been read, or -1 when its size is not known */
    Buffer text;     /* PGN */
    bool is_skipped; /* the text is part of a game past the limit, and only its lines count */
    Game *game;      /* what the text was made from, if the file is in the assignment's format */
    bool has_error;  /* what went wrong after the text, or at the start of a skipped one */
    Error error;     /* its line, if it has one, counts from the start of the chunk */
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
} Feed;

/* The texts are borrowed, and the input is taken over. End either with feed_close. */
Feed feed_from_paths(char *const *paths, size_t count, const char *command);
Feed feed_from_input(Input *input);
void feed_close(Feed *feed);

/* False when every file has been read. A file that cannot be read is a chunk with an error. */
bool feed_next(Feed *feed, Chunk *chunk);

/* Has one long game made the chunk so large that there should not be two like it at a time? */
bool feed_is_large(const Chunk *chunk);

void feed_free_chunk(Chunk *chunk);

#endif
