/* Replaying all the games of some files on several threads. The listener hears exactly what it
 * would from one thread, and the memory used does not grow with the input. */
#ifndef CHESSOPEN_SCAN_H
#define CHESSOPEN_SCAN_H

#include "pgn/chunk_reader.h"
#include "scan/replay.h"

/* These functions are called one at a time, though not always on the same thread. What they are
 * given lasts only for the call. */
typedef struct {
    void *context;
    /* Each game, a bad one too, and one that is left out. Returning false ends the scan. */
    bool (*take_game)(void *context, const Record *record);
    void (*take_error)(void *context, const Error *error);
    /* A flaw that cost the game nothing, such as a stray bracket. */
    void (*take_warning)(void *context, const Error *warning);
    /* The text before each game, and after the last one of a chunk. It may be NULL. */
    void (*take_gap)(void *context, Span text, bool ends_file);
    /* It is called after each chunk, with its `percent`, and may be NULL. */
    void (*take_progress)(void *context, int percent);
} Listener;

/* Closes the reader. `jobs` is at least 1. Every failure goes to the listener. */
void scan_run(ChunkReader *chunks, const Task *task, size_t jobs, const Listener *listener);

#endif
