#include "forms/match.h"

#include "assignment/availability_check.h"

Match match_start(char user, Level level, uint64_t seed, Scorebook *book)
{
    Match match = {
        .game.user = user, .level = level, .random = random_from_seed(seed), .book = book};
    match_new_game(&match);
    return match;
}

void match_new_game(Match *match)
{
    match->game = game_start(match->game.user, true);
    match->easiest_level = LEVEL_PERFECT;
    match->user_slot = 0;
    match->computer_slot = 0;
}

bool match_is_over(const Match *match)
{
    return winner_check(match->game) != OUTCOME_OPEN;
}

static void move_computer(Match *match)
{
    Game *game = &match->game;
    match->computer_slot = strategy_choose(match->level, *game, &match->random);
    game_play(game, match->computer_slot);
    if (match->level < match->easiest_level) {
        match->easiest_level = match->level;
    }
}

/* Checks for a win and then for a full board, and scores the game if either has ended it. */
static bool score_if_over(Match *match)
{
    const Outcome outcome = winner_check(match->game);
    if (outcome == OUTCOME_OPEN) {
        return false;
    }
    const Tally game = {.wins = outcome == OUTCOME_USER_WINS,
                        .losses = outcome == OUTCOME_COMPUTER_WINS,
                        .ties = outcome == OUTCOME_DRAW};
    match->score = tally_sum(match->score, game);
    scorebook_record(match->book, match->easiest_level, game);
    return true;
}

Turn match_choose(Match *match, int slot)
{
    if (!availability_check(match->game.board, slot)) {
        return TURN_REFUSED;
    }
    game_play(&match->game, slot);
    match->user_slot = slot;
    if (score_if_over(match)) {
        return TURN_ENDED_GAME;
    }
    move_computer(match);
    return score_if_over(match) ? TURN_ENDED_GAME : TURN_PLAYED;
}
