/* All that can be seen on the table at one moment, and the three things that change it.
 *
 * A Position is a plain value that borrows its layout. It does not know which tile comes next:
 * whoever changes it brings the Random. So a bot that is shown one cannot peek. */
#ifndef SCRABBLE_POSITION_H
#define SCRABBLE_POSITION_H

#include "rules/hand.h"
#include "rules/pool.h"
#include "rules/roster.h"

enum { MOVES_PER_TURN = 2 };

typedef struct {
    Hand hand;
    int score;
    bool has_passed; /* was a pass the last thing that this player did? */
} Seat;

typedef struct {
    uint8_t next; /* the place in the word of its first uncovered letter */
    uint8_t left; /* how many of its letters are uncovered */
} Progress;

typedef struct {
    const Layout *layout;
    int seat_count;
    Seat seats[MAX_PLAYERS];
    Pool pool;
    int mover;                 /* whose turn it is */
    int moves_left;            /* in this turn */
    bool has_exchanged;        /* for this move */
    int16_t owners[MAX_SPOTS]; /* whose colour each spot has; NOBODY while it is uncovered */
    Progress words[WORDBOARD_MAX_WORDS];
    int open_count;
    int16_t open[MAX_SPOTS]; /* the spots that are next in a word, each once, in no order */
} Position;

/* What the player to move has to do. The rules never leave a choice of kind. */
typedef enum { ACTION_COVER, ACTION_EXCHANGE, ACTION_PASS } Action;

/* The tiles that each player is dealt: seven, or an even share on a small board. With more players
 * than tiles it is one, while they last. */
int position_deal_size(int tile_count, int seat_count);

/* Deals a new game. The board must have a word. */
void position_start(Position *position, const Layout *layout, const Roster *roster, Random *random);

bool position_is_over(const Position *position);
const Hand *position_hand(const Position *position);

/* Is this spot the first uncovered letter of a word? */
bool position_is_open(const Position *position, int spot);

/* Lists the spots that the mover can cover, in no order, and returns their number. */
int position_list_covers(const Position *position, int spots[MAX_SPOTS]);

Action position_duty(const Position *position);

/* Is it a pass that a person need not type: with an empty hand, or for the second time running
 * with an empty pool? */
bool position_pass_is_automatic(const Position *position);

/* Does nobody have more points than this seat? */
bool position_is_leader(const Position *position, int seat);
int position_count_leaders(const Position *position);

/* These do not check the rules, which move_check does. An exchange returns the new tile. */
void position_cover(Position *position, int spot, Random *random);
char position_exchange(Position *position, char tile, Random *random);
void position_pass(Position *position);

#endif
