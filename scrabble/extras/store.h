/* Games on disk: the files that people name, and the autosaves. */
#ifndef SCRABBLE_STORE_H
#define SCRABBLE_STORE_H

#include "history.h"

/* Returns a game for history_destroy, or NULL with an error. */
History *store_load(const char *path, Error *error);

/* Replaces an older save, but refuses to replace a file of another kind, such as a board. */
bool store_save(const char *path, const History *history, Error *error);

/* Is this a saved game, whole or damaged? */
bool store_is_save(const char *path);

/* Does the file hold just this game, up to its latest move? */
bool store_holds(const char *path, const History *history);

typedef enum { AUTOSAVE_IN_DATA_FOLDER, AUTOSAVE_IN_CURRENT_FOLDER, AUTOSAVE_FAILED } Autosave;

/* Saves the game where it replaces no other, and writes that place to `path`. The current folder
 * stands in when the user's data folder cannot be written. */
Autosave store_autosave(const History *history, Buffer *path, Error *error);

/* Writes to `path` the newest autosave in the data folder. Fails when there is none. */
bool store_find_autosave(Buffer *path, Error *error);

#endif
