/* The game in words. Each function writes whole lines. */
#ifndef SCRABBLE_REPORT_H
#define SCRABBLE_REPORT_H

#include "rules/game.h"

/* The action on a line of its own, and a line for what else there is to say about it. */
void report_event(Buffer *out, const Game *game, const Event *event);

/* The same in one line, for a screen that has few to spare. */
void report_event_briefly(Buffer *out, const Game *game, const Event *event);

void report_hands(Buffer *out, const Game *game);
void report_scores(Buffer *out, const Game *game);
void report_pool(Buffer *out, const Pool *pool);

/* The final scores and the winner. */
void report_result(Buffer *out, const Game *game);

#endif
