#include "bots/match.h"

#include "bots/bot.h"

static bool play_to_end(Game *game, Error *error)
{
    while (!position_is_over(&game->position)) {
        if (!game_play(game, bot_move(game), error)) {
            return false;
        }
    }
    return true;
}

static void count_result(const Position *position, Tally tallies[])
{
    for (int seat = 0; seat < position->seat_count; seat++) {
        if (!position_is_leader(position, seat)) {
            tallies[seat].losses++;
        } else if (position_count_leaders(position) > 1) {
            tallies[seat].draws++;
        } else {
            tallies[seat].wins++;
        }
    }
}

bool match_play(const WordBoard *board, const Roster *roster, uint64_t seed, int games,
                Tally tallies[MAX_PLAYERS], Error *error)
{
    assert(!roster_has_person(roster));
    for (int seat = 0; seat < roster->count; seat++) {
        tallies[seat] = (Tally){0};
    }
    Roster seating = *roster;
    Random seeds = random_from_seed(seed);
    for (int i = 0; i < games; i++) {
        Game *game = game_create(board, &seating, random_next(&seeds), error);
        if (game == NULL || !play_to_end(game, error)) {
            game_destroy(game);
            return false;
        }
        count_result(&game->position, tallies);
        game_destroy(game);
        seating.first = (seating.first + 1) % seating.count;
    }
    return true;
}
