#include "levels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "assignment/bot.h"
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

static bool add_player(Lineup *lineup, const char *name, Level level, Error *error)
{
    Roster *roster = &lineup->roster;
    if (roster->count == MAX_PLAYERS) {
        return error_set(error, "a game has 2 to 4 players, and this is a fifth");
    }
    if (!roster_add(roster, name, error)) {
        return false;
    }
    roster->players[roster->count - 1].is_bot = level != LEVEL_PERSON;
    lineup->levels[roster->count - 1] = level;
    return true;
}

bool lineup_seat(Lineup *lineup, const char *name, PlayerColor color, Level level, Error *error)
{
    const bool is_taken = roster_find_color(&lineup->roster, color) != NOBODY;
    if (!add_player(lineup, name, level, error)) {
        return false;
    }
    lineup->roster.players[lineup->roster.count - 1].color = color;
    return !is_taken || error_set(error, "the colour %s is taken", PLAYER_COLORS[color].name);
}

/* `typed` is what followed the colon, or NULL. Without one, a word of the name can be the level. */
static bool find_level(const char *name, char *typed, Level *level, Error *error)
{
    *level = player_is_bot_name(name) ? LEVEL_NORMAL : LEVEL_PERSON;
    if (typed == NULL) {
        for (Level named = LEVEL_EASY; *level == LEVEL_NORMAL && named < LEVEL_COUNT; named++) {
            *level = player_name_has_word(name, NAMES[named]) ? named : LEVEL_NORMAL;
        }
        return true;
    }
    if (*level == LEVEL_PERSON) {
        return error_set(error, "only a bot has a level, and '%s' has no Bot or Computer in it",
                         escape_excerpt(name).text);
    }
    typed = text_trim(typed);
    return (level_parse(typed, level) && *level != LEVEL_PERSON) ||
           error_set(error, "a bot's level is easy, first, normal or expert, not '%s'",
                     escape_excerpt(typed).text);
}

static bool add_entry(Lineup *lineup, char *entry, Error *error)
{
    char *colon = strchr(entry, ':');
    entry[strcspn(entry, ":")] = '\0';
    Player named;
    Level level = LEVEL_PERSON;
    if (!player_set_name(&named, entry, error) ||
        !find_level(named.name, colon != NULL ? colon + 1 : NULL, &level, error)) {
        return false;
    }
    char name[PLAYER_NAME_SIZE + 16];
    snprintf(name, sizeof name, "%s", named.name);
    for (int n = 2; level != LEVEL_PERSON && roster_find_name(&lineup->roster, name) != NOBODY;) {
        snprintf(name, sizeof name, "%s%d", named.name, n++);
    }
    return add_player(lineup, name, level, error);
}

bool lineup_add(Lineup *lineup, const char *text, Error *error)
{
    char *copy = text_copy(text);
    const bool is_added = copy != NULL ? add_entry(lineup, copy, error) : error_no_memory(error);
    free(copy);
    return is_added;
}

bool lineup_parse(Lineup *lineup, const char *list, Error *error)
{
    *lineup = (Lineup){0};
    char *copy = text_copy(list);
    char *cursor = copy;
    bool is_good = copy != NULL || error_no_memory(error);
    for (char *entry = NULL; is_good && (entry = fields_next(&cursor, ',')) != NULL;) {
        is_good = add_entry(lineup, entry, error);
    }
    free(copy);
    return is_good && (lineup->roster.count >= MIN_PLAYERS ||
                       error_set(error, "a game has 2 to 4 players, as in \"Ana,Bot\""));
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
        chosen = squares[i] < chosen ? squares[i] : chosen; /* the first in reading order */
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
    const Hand *hand = &game->roster.players[game->mover].hand;
    int squares[MAX_SQUARES];
    int count = 0;
    for (int i = 0; i < board->open_count; i++) {
        /* A square that does not count is overwritten, because no processor could predict an `if`.
         */
        squares[count] = board->open[i];
        count += hand->counts[board->layout->squares[board->open[i]].letter - 'A'] > 0;
    }
    if (count == 0) {
        return bot_choose(game);
    }
    const int square = count == 1 ? squares[0] : bot_best_square(game, squares, count);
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
