/* Setting a game's ECO and Opening tags, and leaving the rest of its text as it is. */
#ifndef CHESSOPEN_RETAG_H
#define CHESSOPEN_RETAG_H

#include "book/book.h"
#include "pgn/pgn.h"

/* A change to a game's text: `old`, which may be empty, gives way to `text`. */
typedef struct {
    Span old;
    Buffer text;
} Edit;

enum { EDIT_COUNT = 5 };

/* Start from all zeros but for the two options, reuse it, and end with retag_free. */
typedef struct {
    bool keeps_tags;        /* only fill those that are missing */
    bool writes_ascii;      /* in the names */
    Edit edits[EDIT_COUNT]; /* in the order of the text */
} Retag;

/* Fills the edits. `starts_line` is whether the game stands first on its line. */
void retag_game(Retag *retag, const PgnGame *game, const Entry *opening, bool starts_line);

void retag_free(Retag *retag);

/* How the game's lines end, which is how new ones should. */
const char *retag_line_ending(const PgnGame *game);

#endif
