/* One game of scrabble: the referee plays every seat, and tries illegal moves on the way. */
#ifndef GRADER_SCRABBLE_REFEREE_H
#define GRADER_SCRABBLE_REFEREE_H

#include "assignments/scrabble/checks.h"
#include "board/random.h"
#include "judge/finding.h"

enum {
    SETUP = CHECK_STARTS + 1,
    PLAYERS,
    MISSING_BOARD,
    DEAL,
    MOVE,
    DRAW,
    TURNS,
    WRONG_TILE,
    NOT_HELD,
    ORDER,
    COVERED,
    NO_LETTER,
    MUST_MOVE,
    EXCHANGE,
    EXCHANGE_RULES,
    PASS,
    SCORE,
    ENDING,
    CHECK_COUNT
};

typedef struct {
    Conversation talk;
    GameState state;
    Facts facts; /* of the last reply */
    Random random;
    bool tried[CHECK_COUNT];
    bool saw_two_points, saw_all_covered, saw_two_exchanges;
    bool turn_has_exchange; /* for its first move */
    int finished, exchanges, real_exchanges;
} Referee;

/* Types `hands`, and returns whether every player's was stated. */
bool referee_ask_hands(Referee *referee);

/* Learns the drawn tiles from that reply. A wrong hand counts against `check`. */
bool referee_check_hands(Referee *referee, int check);

/* Plays one action and looks at the hands. Returns whether the game goes on. */
bool referee_play_action(Referee *referee);

#endif
