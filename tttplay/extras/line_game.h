/* The line game: the assignment's dialogue, with levels, hints and a record. */
#ifndef TTTPLAY_LINE_GAME_H
#define TTTPLAY_LINE_GAME_H

#include "board/program.h"
#include "strategy.h"

typedef enum { MARKER_X, MARKER_O, MARKER_ASK } MarkerChoice;

typedef struct {
    bool coin;
    MarkerChoice marker;
    Level level;
} LineSettings;

/* Plays one game, and adds each move to `record`. False when the dialogue is over too soon. */
bool line_game_play(Program *program, LineSettings settings, Buffer *record);

/* The same, but it reports any failure, and saves the record unless the path is NULL. */
void line_game_run(Program *program, LineSettings settings, const char *record_path);

#endif
