/* Games for the tests to start from. */
#ifndef TESTS_SCRABBLE_FIXTURES_H
#define TESTS_SCRABBLE_FIXTURES_H

#include "support.h"

#include "rules/game.h"

/*   a b c d e
 * A C A T . .
 * B O . O . .
 * C W . P E N */
#define SMALL_BOARD "3 x 5\nAa H CAT\nAa V COW\nAc V TOP\nCc H PEN\n"

static inline Game *new_game(const char *board_text, const char *players, uint64_t seed)
{
    static WordBoard board;
    support_board(&board, board_text);
    Roster roster;
    Error error;
    assert_true(roster_parse(&roster, players, &error));
    Game *game = game_create(&board, &roster, seed, &error);
    assert_non_null(game);
    return game;
}

/* Puts chosen tiles in the first two hands and in the pool. Such a game cannot be replayed. */
static inline void rig(Game *game, const char *first, const char *second, const char *pool)
{
    Position *position = &game->position;
    const char *hands[] = {first, second};
    for (int seat = 0; seat < 2; seat++) {
        position->seats[seat].hand = (Hand){0};
        for (const char *tile = hands[seat]; *tile != '\0'; tile++) {
            hand_add(&position->seats[seat].hand, *tile);
        }
    }
    for (position->pool.count = 0; *pool != '\0'; pool++) {
        position->pool.tiles[position->pool.count++] = *pool;
    }
}

/* The move written as "Ab F". */
static inline Move cover(const char *text)
{
    return (Move){ACTION_COVER, {text[0] - 'A', text[1] - 'a'}, text[3]};
}

static inline void play(Game *game, Move move)
{
    Error error;
    if (!game_play(game, move, &error)) {
        fail_msg("%s", error.message);
    }
}

#endif
