/* All that a terminal shows above the prompt: the game, the latest moves and a reply. */
#ifndef SCRABBLE_PAGE_H
#define SCRABBLE_PAGE_H

#include "board/terminal.h"
#include "rules/game.h"
#include "view/look.h"

/* Writes the lines, without any code that moves the cursor. A reply that does not fit below the
 * board takes its place. */
void page_draw(Buffer *out, const Game *game, Look look, const char *reply, TerminalSize size);

#endif
