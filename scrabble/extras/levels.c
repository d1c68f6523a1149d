#include "levels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "assignment/bot.h"
#include "board/array.h"
#include "board/fields.h"
#include "board/text.h"

enum {
    MOVES_AHEAD = 20,       /* in an imagined game; further on, luck drowns the first move */
    STEPS_PER_ROUND = 3000, /* a count and not a time, so that every machine chooses alike */
};

static const char *const NAMES[LEVEL_COUNT] = {"person", "easy", "first", "normal", "expert"};

const char *level_name(Level level)
{
    return NAMES[level];
}

bool level_parse(const char *text, Level *level)
{
    for (Level candidate = 0; candidate < LEVEL_COUNT; candidate++) {
        if (text_same(text, NAMES[candidate])) {
            *level = candidate;
            return true;
        }
    }
    return false;
}

bool lineup_seat(Lineup *lineup, const char *name, PlayerColor color, Level level, Error *error)
{
    Roster *roster = &lineup->roster;
    if (roster->count == MAX_PLAYERS) {
        return error_set(error, "a game has 2 to 4 players, and this is a fifth");
    }
    const bool is_taken = roster_find_color(roster, color) != NOBODY;
    if (!roster_add(roster, name, error)) {
        return false;
    }
    if (is_taken) {
        return error_set(error, "the colour %s is taken", PLAYER_COLORS[color].name);
    }
    const int seat = roster->count - 1;
    roster->players[seat].color = color;
    roster->players[seat].is_bot = level != LEVEL_PERSON;
    lineup->levels[seat] = level;
    return true;
}

Level level_of_name(const char *name, Level usual)
{
    if (!player_is_bot_name(name)) {
        return LEVEL_PERSON;
    }
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        if (level != LEVEL_NORMAL && player_name_has_word(name, NAMES[level])) {
            return level;
        }
    }
    return player_name_has_word(name, NAMES[LEVEL_NORMAL]) ? LEVEL_NORMAL : usual;
}

/* The entry is a name, and perhaps a colon and a level. It is cut up. */
static bool add_entry(Lineup *lineup, char *entry, Error *error)
{
    char *colon = strchr(entry, ':');
    const char *typed_level = NULL;
    if (colon != NULL) {
        *colon = '\0';
        typed_level = text_trim(colon + 1);
    }
    Player named;
    if (!player_set_name(&named, entry, error)) {
        return false;
    }
    Level level = level_of_name(named.name, LEVEL_NORMAL);
    if (typed_level != NULL && level == LEVEL_PERSON) {
        return error_set(error, "only a bot has a level, and '%s' has no Bot or Computer in it",
                         escape_excerpt(named.name).text);
    }
    if (typed_level != NULL && (!level_parse(typed_level, &level) || level == LEVEL_PERSON)) {
        return error_set(error, "a bot's level is easy, first, normal or expert, not '%s'",
                         escape_excerpt(typed_level).text);
    }
    const Roster *roster = &lineup->roster;
    char name[PLAYER_NAME_SIZE + 16];
    snprintf(name, sizeof name, "%s", named.name);
    for (int n = 2; level != LEVEL_PERSON && roster_find_name(roster, name) != NOBODY; n++) {
        snprintf(name, sizeof name, "%s%d", named.name, n);
    }
    return lineup_seat(lineup, name, roster_free_color(roster), level, error);
}

bool lineup_add(Lineup *lineup, const char *text, Error *error)
{
    char *copy = text_copy(text);
    if (copy == NULL) {
        return error_no_memory(error);
    }
    const bool is_added = add_entry(lineup, copy, error);
    free(copy);
    return is_added;
}

bool lineup_parse(Lineup *lineup, const char *list, Error *error)
{
    *lineup = (Lineup){0};
    char *copy = text_copy(list);
    if (copy == NULL) {
        return error_no_memory(error);
    }
    char *cursor = copy;
    char *entry = NULL;
    bool is_good = true;
    while (is_good && (entry = fields_next(&cursor, ',')) != NULL) {
        is_good = add_entry(lineup, entry, error);
    }
    free(copy);
    if (is_good && lineup->roster.count < MIN_PLAYERS) {
        return error_set(error, "a game has 2 to 4 players, as in \"Ana,Bot\"");
    }
    return is_good;
}

static Move choose_simply(Level level, const Game *game, Random *random)
{
    const Hand *hand = &game_mover(game)->hand;
    int squares[MAX_SQUARES];
    const int count = move_list_covers(hand, &game->board, squares);
    if (count == 0) {
        const char tile = hand_tile(hand, random_below(random, hand->size));
        return (Move){.kind = MOVE_EXCHANGE, .tile = tile};
    }
    int chosen = squares[random_below(random, count)];
    for (int i = 0; level == LEVEL_FIRST && i < count; i++) {
        chosen = int_smaller(chosen, squares[i]); /* the first in reading order */
    }
    return move_cover(game->board.layout, chosen);
}

typedef struct {
    Move move;
    int total; /* its lead, summed over the imagined games so far */
} Candidate;

static int list_candidates(const Game *game, Candidate candidates[MAX_SQUARES])
{
    const Hand *hand = &game_mover(game)->hand;
    int squares[MAX_SQUARES];
    const int cover_count = move_list_covers(hand, &game->board, squares);
    int count = 0;
    for (; count < cover_count; count++) {
        candidates[count] = (Candidate){move_cover(game->board.layout, squares[count]), 0};
    }
    for (int tile = 'A'; cover_count == 0 && tile <= 'Z'; tile++) {
        if (hand_count_of(hand, (char)tile) > 0) {
            candidates[count++] = (Candidate){{.kind = MOVE_EXCHANGE, .tile = (char)tile}, 0};
        }
    }
    return count;
}

/* How far a seat is ahead of its best rival. */
static int lead_of(const Roster *roster, int seat)
{
    int best_rival = 0;
    for (int rival = 0; rival < roster->count; rival++) {
        if (rival != seat && roster->players[rival].score > best_rival) {
            best_rival = roster->players[rival].score;
        }
    }
    return roster->players[seat].score - best_rival;
}

/* The move of bot_choose, found faster: the expert spends nearly all its time here. */
static Move choose_normally(const Game *game)
{
    const Board *board = &game->board;
    const int *held = game->roster.players[game->mover].hand.counts;
    const Square *all = board->layout->squares;
    int squares[MAX_SQUARES];
    size_t count = 0;
    for (int i = 0; i < board->open_count; i++) {
        /* A square that does not count is overwritten, since no processor could predict an `if`. */
        squares[count] = board->open[i];
        count += held[all[board->open[i]].letter - 'A'] > 0;
    }
    if (count == 0) {
        return bot_choose(game);
    }
    const int square = count == 1 ? squares[0] : bot_best_square(game, squares, (int)count);
    return move_cover(board->layout, square);
}

/* Makes the move, and lets normal bots play on in every seat. Returns the steps that it took. */
static int imagine_game(const Game *game, Candidate *candidate, Random draws)
{
    Game future = *game;
    future.random = draws; /* the real draws are not for a bot to see */
    game_play(&future, candidate->move);
    int steps = 1;
    for (; steps < MOVES_AHEAD && !board_is_covered(&future.board); steps++) {
        game_play(&future, choose_normally(&future));
    }
    candidate->total += lead_of(&future.roster, game->mover);
    return steps;
}

/* An insertion sort, because qsort orders ties differently from one C library to the next. */
static void sort_best_first(Candidate candidates[], int count)
{
    for (int i = 1; i < count; i++) {
        const Candidate moving = candidates[i];
        int place = i;
        for (; place > 0 && candidates[place - 1].total < moving.total; place--) {
            candidates[place] = candidates[place - 1];
        }
        candidates[place] = moving;
    }
}

/* Every candidate meets the same luck, so that what differs between them is the move. Each round
 * drops the worse half, so most of the effort goes on telling the best moves apart. */
static Move choose_by_simulation(const Game *game, Random *random)
{
    Candidate candidates[MAX_SQUARES] = {0};
    for (int count = list_candidates(game, candidates); count > 1; count = (count + 1) / 2) {
        for (int steps = 0; steps < STEPS_PER_ROUND;) {
            const Random draws = random_from_seed(random_next(random));
            for (int i = 0; i < count; i++) {
                steps += imagine_game(game, &candidates[i], draws);
            }
        }
        sort_best_first(candidates, count);
    }
    return candidates[0].move;
}

Move level_choose(Level level, const Game *game, Random *random)
{
    if (level == LEVEL_NORMAL || game_required_move(game) == MOVE_PASS) {
        return bot_choose(game);
    }
    return level == LEVEL_EXPERT ? choose_by_simulation(game, random)
                                 : choose_simply(level, game, random);
}
