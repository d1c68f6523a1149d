/* Writing PGN. */
#ifndef CHESSOPEN_WRITE_H
#define CHESSOPEN_WRITE_H

#include "assignment/game.h"
#include "assignment/opening.h"
#include "pgn/pgn.h"

/* Writes a game of the assignment's format as PGN. */
void write_game(Buffer *out, const Game *game);

/* A change to a game's text: `old`, which may be empty, gives way to `text`. */
typedef struct {
    Span old;
    Buffer text;
} Edit;

enum { WRITE_EDIT_COUNT = 3 };

/* Fills the edits that set the game's ECO and Opening tags, in the order of the text. Their buffers
 * are the caller's, and are reused. `starts_line` is whether the game stands first on its line. */
void write_opening_tags(Edit edits[WRITE_EDIT_COUNT], const PgnGame *game, const Opening *opening,
                        bool starts_line);

#endif
