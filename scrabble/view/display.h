/* The terminal's second screen, on which the game is redrawn in place. */
#ifndef SCRABBLE_DISPLAY_H
#define SCRABBLE_DISPLAY_H

/* Switches stdout, which must be a capable terminal, to a blank screen, and back to what it showed
 * before. Ctrl-Z switches back too, for as long as the program is stopped. */
void display_open(void);
void display_close(void);

/* Leaves time to look, unless a caught signal ends the wait. */
void display_pause(int milliseconds);

#endif
