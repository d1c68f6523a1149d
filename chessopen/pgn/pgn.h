/* Reading PGN games from a text in memory, as people and programs really write them.
 *
 *     PgnReader reader = pgn_reader(text);
 *     while (pgn_next_game(&reader, &game)) {
 *         while (pgn_next_move(&reader, &word)) { ... }
 *         pgn_finish_game(&reader);
 *     }
 *
 * Nothing is copied or allocated: all spans point into the text, which must end in a NUL. Reading
 * never fails. A game keeps its first fault, and the next game is read as usual. */
#ifndef CHESSOPEN_PGN_H
#define CHESSOPEN_PGN_H

#include "pgn/tags.h"
#include "pgn/words.h"

enum { PGN_MAX_DEPTH = 1000 };

typedef struct {
    const char *problem; /* a constant text, or NULL when there is no fault */
    Span where;          /* the move at fault, or an empty span at the place */
    int ply;             /* of the move at fault */
} Fault;

typedef struct {
    Span tags[TAG_COUNT]; /* the values as written; `start` is NULL for a tag that is absent */
    const char *start;
    const char *tags_end; /* `start` when there are no tags */
    const char *end;      /* this and the rest are final once the game is finished */
    Result result;        /* from the Result tag, or failing that from the end of the moves */
    Fault fault;
} PgnGame;

typedef struct {
    const char *cursor;
    PgnGame *game;
    size_t words_read; /* of the main line; those that pgn_finish_game leaps over are left out */
    size_t depth;      /* of variations */
    const char *variation; /* where the outermost open one starts */
    bool is_in_game;
    bool ran_out; /* has a comment been open at the end of the text? */
} PgnReader;

PgnReader pgn_reader(const char *text);

/* Passes any headings, and reads the tags of the next game. False when there is none. `game` must
 * stay in place until it is finished. */
bool pgn_next_game(PgnReader *reader, PgnGame *game);

/* The next word of the main line that should be a move. False at the end of the game. */
bool pgn_next_move(PgnReader *reader, Span *word);

/* Goes to the end of the game, far faster than move by move. */
void pgn_finish_game(PgnReader *reader);

/* Gives the game a fault, unless it has one. */
void pgn_blame(PgnGame *game, const char *problem, Span where, int ply);

#endif
