#include "rules/game.h"

#include <stdlib.h>

#include "board/array.h"

/* Deals from the seed and makes the first `count` recorded moves. The rest are forgotten. */
static void replay(Game *game, size_t count)
{
    game->draws = random_from_seed(game->seed);
    position_start(&game->position, &game->layout, &game->roster, &game->draws);
    for (size_t i = 0; i < count; i++) {
        move_apply(&game->position, game->events[i].move, &game->draws);
    }
    game->event_count = count;
}

Game *game_create(const WordBoard *board, const Roster *roster, uint64_t seed, Error *error)
{
    Game *game = calloc(1, sizeof *game);
    if (game == NULL) {
        error_no_memory(error);
        return NULL;
    }
    layout_init(&game->layout, board);
    game->roster = *roster;
    game->seed = seed;
    replay(game, 0);
    return game;
}

void game_destroy(Game *game)
{
    if (game != NULL) {
        free(game->events);
        free(game);
    }
}

static void note_finished_words(const Game *game, Event *event)
{
    const Spot *spot = &game->layout.spots[layout_spot_at(&game->layout, event->move.cell)];
    for (int i = 0; i < spot->word_count; i++) {
        if (game->position.words[spot->words[i]].left == 0) {
            event->finished[event->points++] = spot->words[i];
        }
    }
}

bool game_play(Game *game, Move move, Error *error)
{
    if (!move_check(&game->position, move, error)) {
        return false;
    }
    Event *events =
        array_grow(game->events, &game->event_capacity, game->event_count + 1, sizeof *events);
    if (events == NULL) {
        return error_no_memory(error);
    }
    game->events = events;
    Event *event = &events[game->event_count++];
    *event = (Event){.seat = game->position.mover,
                     .move = move,
                     .was_automatic = position_pass_is_automatic(&game->position)};
    event->drawn = move_apply(&game->position, move, &game->draws);
    if (move.action == ACTION_COVER) {
        note_finished_words(game, event);
    }
    return true;
}

bool game_undo(Game *game)
{
    for (size_t count = game->event_count; count > 0; count--) {
        const Event *event = &game->events[count - 1];
        if (game->roster.players[event->seat].mind == MIND_PERSON && !event->was_automatic) {
            replay(game, count - 1);
            return true;
        }
    }
    return false;
}

const Player *game_mover(const Game *game)
{
    return &game->roster.players[game->position.mover];
}

bool game_needs_person(const Game *game)
{
    return game_mover(game)->mind == MIND_PERSON && !position_pass_is_automatic(&game->position);
}

void game_describe(Buffer *out, const Game *game, const Event *event)
{
    const char *name = game->roster.players[event->seat].name;
    const Move move = event->move;
    if (move.action == ACTION_COVER) {
        buffer_printf(out, "%s plays %s %c", name, word_cell_name(move.cell).text, move.tile);
    } else if (move.action == ACTION_EXCHANGE) {
        buffer_printf(out, "%s exchanges %c for %c", name, move.tile, event->drawn);
    } else {
        buffer_printf(out, "%s passes", name);
    }
}
