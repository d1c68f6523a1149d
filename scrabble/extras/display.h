/* Showing a typed game as it goes on: redrawn in place on a terminal, or else as a transcript. */
#ifndef SCRABBLE_DISPLAY_H
#define SCRABBLE_DISPLAY_H

#include "board/program.h"
#include "board/terminal.h"
#include "history.h"

typedef struct {
    Program *program;
    const History *history;
    bool assist; /* mark the cells that a person can cover */
    bool in_place;
    Buffer reply;      /* whole lines for the player, which anyone may add to */
    size_t moves_told; /* how much of the game the transcript has */
    bool needs_board;  /* is the transcript's last board out of date? */
} Display;

/* Takes over the terminal, if there is one, until display_close. */
Display display_open(Program *program, const History *history, bool assist);

/* Brings the display up to date. False when stdout has failed. */
bool display_show(Display *display);

/* Gives the terminal back as it was. A finished game then gets its last board and its result. */
void display_close(Display *display);

/* Writes all that a terminal shows above the prompt, without any code that moves the cursor: the
 * game, the latest moves and the reply. A reply too long to go below the board replaces it. */
void display_draw_page(Buffer *out, const Display *display, TerminalSize size);

#endif
