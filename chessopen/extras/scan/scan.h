/* Replaying all the games of some files on several threads. The listener hears exactly what it
 * would from one thread, and the memory used does not grow with the input. */
#ifndef CHESSOPEN_SCAN_H
#define CHESSOPEN_SCAN_H

#include "scan/chunk_reader.h"
#include "scan/replay.h"

/* These are called one at a time, though not always on the same thread. What they are given lasts
 * only for the call. Those marked optional may be NULL. */
typedef struct {
    void *context;
    /* Each game that passes the filter, a bad one too. Returning false ends the scan. */
    bool (*take_game)(void *context, const char *file, size_t number, const Record *record);
    void (*take_error)(void *context, const Error *error);
    /* Optional: the text before each game, and after the last one of a chunk. A listener that
     * has this is also given the games that are left out, whose `sides` is 0. */
    void (*take_gap)(void *context, Span text, bool ends_file);
    /* Optional: called after each chunk, with its `percent`. */
    void (*take_progress)(void *context, size_t games, int percent);
    /* Optional: a flaw that cost the game nothing, such as a stray bracket. */
    void (*take_warning)(void *context, const Error *warning);
} Listener;

/* Closes the reader. `jobs` is at least 1. Every failure goes to the listener. */
void scan_run(ChunkReader *chunks, const Task *task, size_t jobs, const Listener *listener);

#endif
