#include "roster.h"

#include <assert.h>

#include "board/escape.h"
#include "board/random.h"
#include "board/text.h"

int roster_find_name(const Roster *roster, const char *name)
{
    for (int seat = 0; seat < roster->count; seat++) {
        if (text_same(roster->players[seat].name, name)) {
            return seat;
        }
    }
    return NOBODY;
}

int roster_find_color(const Roster *roster, PlayerColor color)
{
    for (int seat = 0; seat < roster->count; seat++) {
        if (roster->players[seat].color == color) {
            return seat;
        }
    }
    return NOBODY;
}

PlayerColor roster_free_color(const Roster *roster)
{
    PlayerColor color = PLAYER_BLUE;
    while (roster_find_color(roster, color) != NOBODY) {
        color++;
    }
    return color;
}

bool roster_add(Roster *roster, const char *name, Error *error)
{
    assert(roster->count < MAX_PLAYERS);
    Player player = {0};
    if (!player_set_name(&player, name, error)) {
        return false;
    }
    if (roster_find_name(roster, player.name) != NOBODY) {
        return error_set(error, "the name '%s' is taken", escape_excerpt(player.name).text);
    }
    player.color = roster_free_color(roster);
    player.is_bot = player_is_bot_name(player.name);
    roster->players[roster->count++] = player;
    return true;
}

bool roster_choose_first(Roster *roster, const char *choice, uint64_t seed, Error *error)
{
    int seat = NOBODY;
    Player named; /* to tidy the choice as the names were tidied */
    if (player_set_name(&named, choice, error)) {
        seat = roster_find_name(roster, named.name);
    }
    uint64_t number = 0;
    if (seat != NOBODY) {
        roster->first = seat;
    } else if (text_to_number(choice, 1, (uint64_t)roster->count, &number)) {
        roster->first = (int)number - 1;
    } else if (text_same(choice, "random")) {
        /* The seed itself deals the tiles. With its bits flipped, it gives unrelated numbers. */
        Random random = random_from_seed(~seed);
        roster->first = random_below(&random, roster->count);
    } else {
        return error_set(error, "nobody is called '%s'; expected a player's name or random",
                         escape_excerpt(choice).text);
    }
    return true;
}

bool roster_has_person(const Roster *roster)
{
    for (int seat = 0; seat < roster->count; seat++) {
        if (!roster->players[seat].is_bot) {
            return true;
        }
    }
    return false;
}

bool roster_is_leader(const Roster *roster, int seat)
{
    for (int other = 0; other < roster->count; other++) {
        if (roster->players[other].score > roster->players[seat].score) {
            return false;
        }
    }
    return true;
}

int roster_count_leaders(const Roster *roster)
{
    int count = 0;
    for (int seat = 0; seat < roster->count; seat++) {
        if (roster_is_leader(roster, seat)) {
            count++;
        }
    }
    return count;
}
