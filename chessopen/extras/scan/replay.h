/* The work on one game, which any thread may do: replaying as much of it as a command needs. */
#ifndef CHESSOPEN_REPLAY_H
#define CHESSOPEN_REPLAY_H

#include "book/book.h"
#include "scan/filter.h"
#include "scan/repertoire.h"

typedef enum {
    GOAL_NAME,    /* replay until the opening is settled */
    GOAL_LIST,    /* the same, and list every opening on the way */
    GOAL_CHECK,   /* replay every move */
    GOAL_EXPLORE, /* replay until one move past a position */
    GOAL_CHOOSE,  /* replay no more than the filter needs */
    GOAL_LEARN,   /* add every move to a repertoire, which only one thread may do */
    GOAL_DEPART,  /* replay until the game has left a repertoire for good */
} Goal;

/* What it points to is borrowed. */
typedef struct {
    Goal goal;
    Filter filter;
    Position initial;
    const Book *book;       /* for GOAL_NAME, GOAL_LIST and a filter by opening */
    const Target *target;   /* for GOAL_EXPLORE */
    Repertoire *repertoire; /* for GOAL_LEARN and GOAL_DEPART */
} Task;

/* What a game did at its last position in a repertoire. */
typedef struct {
    Prepared position; /* its filing is NULL when the game has no such position */
    San played;        /* "" when it ended there */
    int ply;           /* of that move */
} Departure;

typedef struct {
    PgnGame pgn;
    const char *file; /* these two are known once the scan delivers the game */
    size_t number;    /* from 1 in each file */
    int sides;        /* from filter_apply, or 0 when the moves leave the game out */
    Doubts doubts;    /* from filter_apply too */
    bool is_variant;  /* not replayed, because its rules are not those of chess */

    Match match; /* for GOAL_NAME and GOAL_LIST */

    size_t moves; /* for GOAL_CHECK: those that were legal */

    bool reaches_target; /* for GOAL_EXPLORE */
    bool goes_on;
    Move next_move;

    Departure departure; /* for GOAL_DEPART */

    Reached reached; /* for GOAL_LIST */
} Record;

/* A task with no filter. The book may be NULL for a goal that names no opening. */
Task replay_task(Goal goal, const Book *book);

/* Reads and replays the next game. False when there is none. The record points into the text. The
 * cache only adds speed, and may be NULL. */
bool replay_next(const Task *task, PgnReader *reader, LineCache *cache, Record *record);

/* For one of the assignment's game files. It need not be legal chess, so its fault is dropped. But
 * a word that is no move in any position, and that the opening does not have, becomes a blemish. */
void replay_excuse(Record *record);

/* A reader at the first move of a record's game. `game` must stay in place while it is used. */
PgnReader replay_again(const Record *record, PgnGame *game);

#endif
