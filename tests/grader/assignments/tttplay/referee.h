/* One game of tttplay: the referee plays as the user, and fails the checks that the game breaks. */
#ifndef GRADER_TTTPLAY_REFEREE_H
#define GRADER_TTTPLAY_REFEREE_H

#include "assignments/tttplay/checks.h"
#include "judge/finding.h"

enum {
    BOARD = CHECK_STARTS + 1,
    USER_MOVE,
    COMPUTER_MOVE,
    RANGE,
    TAKEN,
    ASKS_AGAIN,
    ROWS,
    COLUMNS,
    DIAGONALS,
    LAST_MOVE,
    LOSS,
    DRAW,
    ENDING,
    NO_ARRAYS,
    FUNCTIONS,
    CHECK_COUNT
};

/* Wrong numbers to type before a move, ended by DONE. MINE and THEIRS stand for taken slots. */
enum { DONE = -100, MINE, THEIRS };
typedef struct {
    int check;
    int turn;
    int numbers[6];
} Probe;

typedef struct {
    Conversation talk;
    Steering steering;
    bool reached[GOAL_COUNT];
    bool tried[CHECK_COUNT];
    TttSlots proven_lines; /* bit n: the user was seen to win with line n */
    TttBoard tried_taken;  /* the marks that the user has tried to play on */
    int finished;
    bool moves_at_board; /* the prompt under its first board asks for a move, whatever it says */

    TttBoard board;  /* of this game, with the user as x */
    TttMark marker;  /* the letter that the user really has */
    bool may_choose; /* was there a coin or a question, so that O may be the user's or start? */
    Buffer usual;    /* all that it printed in this game, but for the reply being judged */
    size_t opening_length; /* how much of that came before the first move */
} Referee;

/* Call once, before the first game, to set `moves_at_board`. */
void referee_try_first_prompt(Referee *referee);

/* Each of these returns whether the game goes on. A round is the user's move and the computer's,
 * and a fault in the former counts against `check`. */
bool referee_begin_game(Referee *referee);
bool referee_try_probe(Referee *referee, const Probe *probe);
bool referee_play_round(Referee *referee, int check);

int referee_check_of_goal(int goal);
int referee_first_slot(TttSlots slots);

#endif
