/* Showing a game as it goes on: redrawn in place on a terminal, or as a transcript elsewhere. */
#ifndef SCRABBLE_SCREEN_H
#define SCRABBLE_SCREEN_H

#include "board/program.h"
#include "rules/game.h"
#include "view/look.h"

typedef struct {
    Program *program;
    Look look;
    bool in_place;
    Buffer reply;       /* whole lines for the player, which anyone may add to */
    size_t events_told; /* how much of the game the transcript has */
    bool needs_picture; /* is the transcript's last board out of date? */
} Screen;

/* Takes over the terminal, if there is one, until screen_close. */
void screen_open(Screen *screen, Program *program, const Game *game, bool assist);

/* Brings the screen up to date. False when stdout has failed. */
bool screen_show(Screen *screen, const Game *game);

/* Drops the reply, and has the board shown again. */
void screen_clear(Screen *screen);

/* Gives the terminal back as it was. A finished game then gets its last board and its result. */
void screen_close(Screen *screen, const Game *game);

#endif
