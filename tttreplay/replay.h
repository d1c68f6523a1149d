/* The game being replayed, and its rules. */
#ifndef TTTREPLAY_REPLAY_H
#define TTTREPLAY_REPLAY_H

#include "board/grid.h"
#include "board/ttt_notation.h"

typedef struct {
    Grid board; /* board.cells is the assignment's two-dimensional array */
    int move_count;
    TttMark last_mover; /* once there is a move */
    bool is_won;
    TttMark winner; /* the first to make three in a row, once the game is won */
    GridLine winning_line;
} Replay;

typedef enum {
    MOVE_REGULAR,
    MOVE_IRREGULAR,  /* out of turn or after a win: against the rules, but it can be shown */
    MOVE_IMPOSSIBLE, /* the square is taken */
} Verdict;

void replay_start(Replay *replay);

/* For any verdict but MOVE_REGULAR, `fault` says what is wrong. Either mark may move first. */
Verdict replay_judge(const Replay *replay, TttMove move, Error *fault);

/* The move must not be MOVE_IMPOSSIBLE. */
void replay_play(Replay *replay, TttMove move);

#endif
