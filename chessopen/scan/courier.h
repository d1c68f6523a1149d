/* Handing the results of chunks to a command, in order. Only here are the number of a game and the
 * line of a fault known, because they depend on all that came before. */
#ifndef CHESSOPEN_COURIER_H
#define CHESSOPEN_COURIER_H

#include "scan/feed.h"
#include "scan/replay.h"

/* These are called one at a time, though not always on the same thread. What they are given lasts
 * only for the call. Those marked optional may be NULL. */
typedef struct {
    void *context;
    /* Each game that passes the filter, a bad one too. Returning false ends the scan. */
    bool (*take_game)(void *context, const char *file, size_t number, const Record *record);
    void (*take_error)(void *context, const Error *error);
    /* Optional: the text before each game, and after the last one of a chunk. */
    void (*take_gap)(void *context, Span text, bool ends_file);
    /* Optional: called after each chunk, with its `percent`. */
    void (*take_progress)(void *context, size_t games, int percent);
} Listener;

/* Start from zeros, with the first two fields set. */
typedef struct {
    const Listener *listener;
    Goal goal;
    size_t all_games;
    size_t games;      /* of this file */
    bool has_text;     /* has this file had anything but spaces? */
    size_t first_line; /* of the chunk */
    const char *delivered;
    const char *counted; /* how far the chunk's lines have been counted, to place faults */
    size_t counted_lines;
} Courier;

/* Each chunk is begun, has the record of each of its games delivered, and is ended. */
void courier_begin(Courier *courier, const Chunk *chunk);

/* False when the listener wants no more. */
bool courier_deliver(Courier *courier, const Chunk *chunk, const Record *record);

/* `lines` is the number of lines that end in the chunk. */
void courier_end(Courier *courier, const Chunk *chunk, size_t lines);

#endif
