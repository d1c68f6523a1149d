/* Setting a game's opening tags, and leaving the rest of its text as it is. */
#ifndef CHESSOPEN_EDIT_H
#define CHESSOPEN_EDIT_H

#include "assignment/opening.h"
#include "pgn/pgn.h"

/* A change to a game's text: `old`, which may be empty, gives way to `text`. */
typedef struct {
    Span old;
    Buffer text;
} Edit;

enum { EDIT_COUNT = 3 };

/* Fills the edits that set the game's ECO and Opening tags, in the order of the text. Their buffers
 * are the caller's, and are reused. `starts_line` is whether the game stands first on its line. */
void edit_opening_tags(Edit edits[EDIT_COUNT], const PgnGame *game, const Opening *opening,
                       bool starts_line);

#endif
