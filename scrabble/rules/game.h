/* A game: a board, its players, a seed, and all that has happened since the deal.
 *
 * The position follows from those alone, so undo and resume are one mechanism: deal again, and
 * replay. Anyone may read the fields, and only these functions change them. */
#ifndef SCRABBLE_GAME_H
#define SCRABBLE_GAME_H

#include "board/buffer.h"
#include "rules/move.h"

/* A move that was made, and what came of it. */
typedef struct {
    int seat;
    Move move;
    char drawn;         /* the tile that an exchange brought */
    bool was_automatic; /* a pass that nobody had to ask for */
    int points;
    int finished[2]; /* the word behind each point */
} Event;

typedef struct {
    Layout layout;
    Roster roster;
    uint64_t seed;
    Random draws; /* for the pool and nothing else, or a bot's thinking would change the tiles */
    Position position;
    Event *events;
    size_t event_count;
    size_t event_capacity;
} Game;

/* Deals a game for game_destroy, or returns NULL with an error. The board must have a word. */
Game *game_create(const WordBoard *board, const Roster *roster, uint64_t seed, Error *error);

/* Accepts NULL. */
void game_destroy(Game *game);

/* Makes the move and records it. It fails, changing nothing, when the rules forbid it or memory
 * runs out. */
bool game_play(Game *game, Move move, Error *error);

/* Takes back the last move that a person chose, and all that followed. False if there is none. */
bool game_undo(Game *game);

const Player *game_mover(const Game *game);

/* Is the next move for a person to choose, and neither a bot's nor an automatic pass? */
bool game_needs_person(const Game *game);

/* Writes `Ana plays Ab F`, `Ana exchanges E for T` or `Ana passes`, with no line end. */
void game_describe(Buffer *out, const Game *game, const Event *event);

#endif
