#include "game.h"

#include <assert.h>

int game_deal_size(int tile_count, int player_count)
{
    const int share = tile_count / player_count;
    if (share == 0) {
        return 1;
    }
    return share < HAND_SIZE ? share : HAND_SIZE;
}

static void draw_tile(Game *game, Player *player)
{
    if (game->pool.count > 0) {
        hand_add(&player->hand, pool_draw(&game->pool, &game->random));
    }
}

void game_start(Game *game, const Layout *layout, const Roster *roster, uint64_t seed)
{
    assert(layout->square_count > 0 && roster->count >= MIN_PLAYERS);
    *game = (Game){.roster = *roster,
                   .random = random_from_seed(seed),
                   .mover = roster->first,
                   .moves_left = MOVES_PER_TURN};
    board_init(&game->board, layout);
    pool_fill(&game->pool, layout);
    const int deal_size = game_deal_size(layout->square_count, roster->count);
    for (int round = 0; round < deal_size; round++) {
        for (int seat = 0; seat < roster->count; seat++) {
            draw_tile(game, &game->roster.players[seat]);
        }
    }
}

bool game_is_over(const Game *game)
{
    return board_is_covered(&game->board) || game->passes == game->roster.count;
}

const Player *game_mover(const Game *game)
{
    return &game->roster.players[game->mover];
}

MoveKind game_required_move(const Game *game)
{
    return move_required(game_mover(game), &game->board, &game->pool);
}

/* People type their own passes, to learn the rules. There is nothing to learn from an empty hand,
 * or from being stuck with an empty pool just as in the turn before. */
static bool must_pass_unasked(const Game *game)
{
    const Player *player = game_mover(game);
    const bool is_repeat = player->has_passed && game->pool.count == 0;
    return (player->hand.size == 0 || is_repeat) && game_required_move(game) == MOVE_PASS;
}

bool game_needs_person(const Game *game)
{
    return !game_mover(game)->is_bot && !must_pass_unasked(game);
}

bool game_allows(const Game *game, Move move, Error *error)
{
    return move_check(move, game_mover(game), &game->board, &game->pool, error);
}

static void end_turn(Game *game)
{
    game->mover = (game->mover + 1) % game->roster.count;
    game->moves_left = MOVES_PER_TURN;
}

static void cover(Game *game, Player *player, Outcome *outcome)
{
    const int square = layout_square_at(game->board.layout, outcome->move.cell);
    outcome->points = board_cover(&game->board, square, game->mover, outcome->finished);
    player->score += outcome->points;
    hand_remove(&player->hand, outcome->move.tile);
    draw_tile(game, player);
    player->has_passed = false;
    game->passes = 0;
    game->moves_left--;
    if (game->moves_left == 0) {
        end_turn(game);
    }
}

/* An exchange does not use up a move: the player then covers a square or passes. */
static void exchange(Game *game, Player *player, Outcome *outcome)
{
    outcome->drawn = pool_exchange(&game->pool, outcome->move.tile, &game->random);
    hand_remove(&player->hand, outcome->move.tile);
    hand_add(&player->hand, outcome->drawn);
}

static void pass(Game *game, Player *player, Outcome *outcome)
{
    outcome->was_automatic = must_pass_unasked(game);
    player->has_passed = true;
    game->passes++;
    end_turn(game);
}

Outcome game_play(Game *game, Move move)
{
    Player *player = &game->roster.players[game->mover];
    Outcome outcome = {.seat = game->mover, .move = move};
    if (move.kind == MOVE_COVER) {
        cover(game, player, &outcome);
    } else if (move.kind == MOVE_EXCHANGE) {
        exchange(game, player, &outcome);
    } else {
        pass(game, player, &outcome);
    }
    player->has_exchanged = (move.kind == MOVE_EXCHANGE);
    return outcome;
}
