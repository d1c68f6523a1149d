/* Games on disk: the files that people name, and the autosaves that --continue finds. */
#ifndef SCRABBLE_STORE_H
#define SCRABBLE_STORE_H

#include "history.h"

/* A game that is being played, and its files. Start from {0}, and end with store_close. */
typedef struct {
    History *history;
    const char *board_file; /* what a new game was dealt from, which no save may replace */
    bool is_resumed;
    Buffer file;      /* the named file that it was last loaded from or saved in */
    Buffer file_text; /* the game as it was then */
    Buffer autosave;  /* the autosave that it was continued from */
    Buffer warnings;  /* whole lines for stderr, which wait until the user can see them */
} StoredGame;

/* Frees all but the warnings. */
void store_close(StoredGame *game);

/* Loads a named file. */
bool store_resume(StoredGame *game, const char *path, Error *error);

/* Loads the newest autosave that can be read, and warns of any newer one that cannot. */
bool store_continue(StoredGame *game, Error *error);

/* Would store_continue find a game? */
bool store_can_continue(void);

/* Does the file hold a saved game, other than the one that this game last read or wrote there? */
bool store_holds_another_game(const StoredGame *game, const char *path);

/* Saves in a named file. A file of another kind is backed up first, with a warning. */
bool store_save(StoredGame *game, const char *path, Error *error);

typedef enum { KEPT_NOWHERE, KEPT_FOR_CONTINUE, KEPT_FOR_RESUME } Kept;

/* Makes sure that an unfinished game is on disk, and writes its place to `path`. That is its named
 * file if that is up to date, or else an autosave: in the data folder, or else the current one. */
Kept store_put_away(StoredGame *game, Buffer *path, Error *error);

/* For a game that is over: sees to it that --continue offers no earlier stage of it. */
void store_finish(StoredGame *game);

#endif
