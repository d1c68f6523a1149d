/* A game in play: asking the people for their commands, and letting the bots move. */
#ifndef SCRABBLE_TABLE_H
#define SCRABBLE_TABLE_H

#include "view/screen.h"

/* The caller fills in all but the screen, and keeps what it owned. */
typedef struct {
    Program *program;
    Game *game;
    Buffer *file; /* where the game was last saved or loaded; empty for nowhere */
    bool assist;
    int delay; /* milliseconds before a bot's move, on a terminal */
    Screen screen;
} Table;

typedef enum {
    ENDING_FINISHED,
    ENDING_QUIT,
    ENDING_CUT_OFF, /* by the end of input, a signal, or a failed read or write */
} Ending;

/* Plays until the game ends or has to stop. `greeting` is shown with the first board. */
Ending table_play(Table *table, const char *greeting);

#endif
