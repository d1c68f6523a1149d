/* Reading PGN games from a text in memory, as people and programs really write them.
 *
 *     PgnReader reader = pgn_reader(text, cache);
 *     while (pgn_next_game(&reader, &game)) {
 *         while ((move = pgn_next_move(&reader)) != NULL) { ... }
 *         pgn_finish_game(&reader);
 *     }
 *
 * Nothing is copied or allocated: all spans point into the text, which a NUL must follow. Reading
 * never fails. A game keeps its first fault and its first blemish, and the next game is read as
 * usual. */
#ifndef CHESSOPEN_PGN_H
#define CHESSOPEN_PGN_H

#include "chess/move_cache.h"
#include "pgn/tags.h"
#include "pgn/words.h"

#define PGN_STRAY_CLOSER "a closing bracket has no opening one"

enum { PGN_MAX_DEPTH = 1000, PGN_QUEUE_SIZE = 6 };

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
    Fault blemish; /* the first flaw that lost no move, such as a damaged tag */
} PgnGame;

typedef struct {
    const char *cursor;
    const char *end;
    MoveCache *cache;
    /* Set this to be given the moves of variations too, between the words "(" and ")", and the
     * judgements of moves that stand apart, such as "$2" and "??". */
    bool reads_variations;
    PgnGame *game;
    size_t words_read;      /* of the main line; those that pgn_finish_game skips are left out */
    size_t depth;           /* of variations */
    const char *variation;  /* where the outermost open one starts */
    const char *result_end; /* of the last result that ended a game, or NULL */
    bool is_in_game;
    bool ran_out;                      /* might more text have changed what was read? */
    WrittenMove queue[PGN_QUEUE_SIZE]; /* moves read ahead */
    Notation parsed;                   /* of a move that was not in the cache */
    size_t queue_length;
    size_t queue_used;
} PgnReader;

/* The cache is borrowed. It only adds speed, and may be NULL. */
PgnReader pgn_reader(Span text, MoveCache *cache);

/* Passes any headings, and reads the tags of the next game. False when there is none. `game` must
 * stay in place until it is finished. */
bool pgn_next_game(PgnReader *reader, PgnGame *game);

/* Private: reads up to `most` moves into the queue. False when none is left. */
bool pgn_fill_queue(PgnReader *reader, size_t most);

/* Shows the next few moves, and returns how many: 0 at the end of the game. Add to `queue_used`
 * the number that you take. */
static inline size_t pgn_peek_moves(PgnReader *reader, const WrittenMove **moves)
{
    if (reader->queue_used == reader->queue_length) {
        pgn_fill_queue(reader, PGN_QUEUE_SIZE);
    }
    *moves = reader->queue + reader->queue_used;
    return reader->queue_length - reader->queue_used;
}

/* The next word of the main line that should be a move, or NULL at the end of the game. It is valid
 * until the next one is asked for. */
static inline const WrittenMove *pgn_next_move(PgnReader *reader)
{
    const bool has_move =
        reader->queue_used < reader->queue_length || pgn_fill_queue(reader, PGN_QUEUE_SIZE);
    return has_move ? &reader->queue[reader->queue_used++] : NULL;
}

/* Goes to the end of the game, far faster than move by move. */
void pgn_finish_game(PgnReader *reader);

/* Each gives the game a fault, unless it has one. */
void pgn_blame(PgnGame *game, const char *problem, const char *place);
void pgn_blame_move(PgnGame *game, const char *problem, Span move, int ply);

/* Private: notes a blemish, unless the game has one. */
void pgn_note_blemish(PgnGame *game, const char *problem, const char *place);

/* Private: passes the comment at the cursor. One that is never closed is a fault, and gives false.
 */
bool pgn_skip_comment(PgnReader *reader);

#endif
