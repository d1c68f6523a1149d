/* A game: the board, the pool and the players, and whose move it is. Nothing here reads or prints.
 * Anyone may look at the fields, and game_play is what changes them. */
#ifndef SCRABBLE_GAME_H
#define SCRABBLE_GAME_H

#include "move.h"
#include "roster.h"

enum { MOVES_PER_TURN = 2 };

typedef struct {
    Board board;
    Pool pool;
    Roster roster;
    Random random;  /* draws the tiles */
    int mover;      /* the seat whose turn it is */
    int moves_left; /* in this turn */
    int passes;     /* since a square was last covered */
} Game;

/* A move that was made, and what came of it. */
typedef struct {
    int seat;
    Move move;
    char drawn;         /* the tile that an exchange brought */
    bool was_automatic; /* a pass that nobody had to ask for */
    int points;
    int finished[2]; /* the words that it finished, one for each point */
} Outcome;

/* The tiles that each player is dealt: seven, or an even share on a small board. With more players
 * than tiles it is one, while they last. */
int game_deal_size(int tile_count, int player_count);

/* Deals a new game to players who hold nothing yet. The game keeps the pointer to the layout. */
void game_start(Game *game, const Layout *layout, const Roster *roster, uint64_t seed);

/* The game ends when every square is covered, or when all the players pass in a row. */
bool game_is_over(const Game *game);

/* The player whose turn it is. */
const Player *game_mover(const Game *game);

/* Is the next move for a person to type, and neither a bot's nor an automatic pass? */
bool game_needs_person(const Game *game);

/* These two are move_required and move_check, for the player whose turn it is. */
MoveKind game_required_move(const Game *game);
bool game_allows(const Game *game, Move move, Error *error);

/* Makes a move that the game allows. The game must not be over. */
Outcome game_play(Game *game, Move move);

#endif
