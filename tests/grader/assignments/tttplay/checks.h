/* What the referee needs: reading any student's output, and choosing its own moves. */
#ifndef GRADER_TTTPLAY_H
#define GRADER_TTTPLAY_H

#include "board/buffer.h"
#include "board/random.h"
#include "board/ttt.h"
#include "judge/finding.h"

/* ---- tttplay_reading.c ---- */

enum { MAX_DRAWINGS = 16 };

typedef struct {
    TttBoard boards[MAX_DRAWINGS]; /* in the order drawn; of more than fit, the last is kept */
    int count;
    const char *rest; /* the text after the last of them */
} Drawings;

Drawings reading_find_boards(const char *text);

bool reading_has_line(const char *text, TextLine wanted);

/* Adds the lines of the text that say something, and that are not lines of `usual` too. */
void reading_add_news(Buffer *news, const char *text, const char *usual);

typedef enum { CLAIM_USER = 1, CLAIM_COMPUTER = 2, CLAIM_DRAW = 4 } Claim;

/* The set of results that the text announces, where the user plays `marker`. */
unsigned reading_find_claims(const char *text, TttMark marker);

/* The first side that the text names, for an ending such as "X has three in a row", or else 0. */
unsigned reading_find_side(const char *text, TttMark marker);

/* What to type if the text ends in a question that comes before the game, or else NULL. Another
 * `attempt` gives another form of the answer. */
const char *reading_answer(const char *text, int attempt);

/* ---- tttplay_steering.c, where the user is always x ---- */

enum {
    LINE_COUNT = 8, /* three rows, three columns, two diagonals */
    GOAL_USER_LINE = 0,
    GOAL_COMPUTER_LINE = LINE_COUNT,
    GOAL_LAST_MOVE = 2 * LINE_COUNT, /* the user wins by filling the board */
    GOAL_DRAW,
    GOAL_COUNT,
    POSITION_COUNT = 19683,
};

typedef struct {
    float worth[GOAL_COUNT]; /* of each ending: 0 for one that is not wanted */
    Random random;
    bool
        tried_triples[1 << TTT_LAST_SLOT]; /* three slots of the user's in a game that was no win */

    unsigned char replies[POSITION_COUNT]
                         [TTT_LAST_SLOT]; /* how often the computer took each slot */
    int chances[2], taken[2];             /* to win, and to block */
    int repeats, changes; /* replies in a position met before: the same one, or another */
    float values[POSITION_COUNT];
} Steering;

/* The first line that the slots fill, or LINE_COUNT. */
int steering_line(TttSlots slots);

/* The goal that a finished game has reached. */
int steering_goal(TttBoard board);

/* Call before each game, and after a change of `worth`. */
void steering_plan(Steering *steering);

/* The slot most likely to lead to a wanted ending, given how the computer has played so far. */
int steering_choose(Steering *steering, TttBoard board);

void steering_observe(Steering *steering, TttBoard board, int slot);

/* Any three slots might wrongly count as a line, so the user tries to hold each three in some game.
 */
void steering_note_ending(Steering *steering, TttBoard board);
bool steering_has_untried_triples(const Steering *steering);

/* Has the computer always answered a position in the same way? */
bool steering_is_repeating(const Steering *steering);
void steering_forget(Steering *steering);

#endif
