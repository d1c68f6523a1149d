#include "rules/roster.h"

#include <stdio.h>
#include <stdlib.h>

#include "board/escape.h"
#include "board/fields.h"
#include "board/random.h"
#include "board/text.h"

static int find_name(const Roster *roster, const char *name)
{
    for (int seat = 0; seat < roster->count; seat++) {
        if (text_same(roster->players[seat].name, name)) {
            return seat;
        }
    }
    return NOBODY;
}

int roster_find_paint(const Roster *roster, Paint paint)
{
    for (int seat = 0; seat < roster->count; seat++) {
        if (roster->players[seat].paint == paint) {
            return seat;
        }
    }
    return NOBODY;
}

bool roster_add(Roster *roster, const Player *player, Error *error)
{
    if (roster->count == MAX_PLAYERS) {
        return error_set(error, "a game has 2 to 4 players, and this is a fifth");
    }
    if (find_name(roster, player->name) != NOBODY) {
        return error_set(error, "the name '%s' is taken", escape_excerpt(player->name).text);
    }
    if (roster_find_paint(roster, player->paint) != NOBODY) {
        return error_set(error, "the colour %s is taken", player_paint_name(player->paint));
    }
    roster->players[roster->count++] = *player;
    return true;
}

static bool number_namesake(const Roster *roster, Player *bot, Error *error)
{
    const Player original = *bot;
    for (int number = 2; find_name(roster, bot->name) != NOBODY; number++) {
        char name[PLAYER_NAME_SIZE + 16];
        snprintf(name, sizeof name, "%s%d", original.name, number);
        if (!player_set_name(bot, name, error)) {
            return false;
        }
    }
    return true;
}

bool roster_add_named(Roster *roster, char *text, Error *error)
{
    Player player = {0};
    while (roster_find_paint(roster, player.paint) != NOBODY) {
        player.paint++;
    }
    return player_parse(&player, text, error) &&
           (player.mind == MIND_PERSON || number_namesake(roster, &player, error)) &&
           roster_add(roster, &player, error);
}

bool roster_parse(Roster *roster, const char *list, Error *error)
{
    *roster = (Roster){0};
    char *copy = text_copy(list);
    char *cursor = copy;
    bool is_good = copy != NULL || error_no_memory(error);
    for (char *entry = NULL; is_good && (entry = fields_next(&cursor, ',')) != NULL;) {
        is_good = roster_add_named(roster, entry, error);
    }
    free(copy);
    return is_good && (roster->count >= MIN_PLAYERS ||
                       error_set(error, "a game has 2 to 4 players, as in \"Ana,Bot\""));
}

bool roster_choose_first(Roster *roster, const char *choice, uint64_t seed, Error *error)
{
    Player named;
    uint64_t number = 0;
    if (player_set_name(&named, choice, error) && find_name(roster, named.name) != NOBODY) {
        roster->first = find_name(roster, named.name);
    } else if (text_to_number(choice, 1, (uint64_t)roster->count, &number)) {
        roster->first = (int)number - 1;
    } else if (text_same(choice, "random")) {
        /* The seed itself deals the tiles, and who starts should not hang on the first of them. */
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
        if (roster->players[seat].mind == MIND_PERSON) {
            return true;
        }
    }
    return false;
}
