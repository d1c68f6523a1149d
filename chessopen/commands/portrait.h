/* What detect says about a game when it is the only one. */
#ifndef CHESSOPEN_PORTRAIT_H
#define CHESSOPEN_PORTRAIT_H

#include "scan/replay.h"

/* Writes "White - Black", with ? for a name that the game lacks. */
void portrait_write_players(Buffer *out, const PgnGame *game);

/* Writes the opening, the position where the game reached it, and the move that left the book.
 * Long lines are folded at `columns`, unless that is 0. */
void portrait_write(Buffer *out, const Book *book, const Record *record, bool color,
                    size_t columns);

#endif
