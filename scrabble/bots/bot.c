#include "bots/bot.h"

#include "bots/expert.h"
#include "bots/tactics.h"

static int first_in_reading_order(const int spots[], int count)
{
    int first = spots[0];
    for (int i = 1; i < count; i++) {
        first = spots[i] < first ? spots[i] : first;
    }
    return first;
}

static Move choose_simply(const Position *position, Mind level, Random *random)
{
    int spots[MAX_SPOTS];
    const int count = position_list_covers(position, spots);
    if (count == 0) {
        const Hand *hand = position_hand(position);
        return move_exchange(hand_tile(hand, random_below(random, hand->size)));
    }
    return move_cover(position->layout, level == MIND_FIRST ? first_in_reading_order(spots, count)
                                                            : spots[random_below(random, count)]);
}

Move bot_choose(const Position *position, Mind level, Random *random)
{
    assert(level != MIND_PERSON && !position_is_over(position));
    if (position_duty(position) == ACTION_PASS) {
        return move_pass();
    }
    if (level == MIND_EXPERT) {
        return expert_choose(position, random);
    }
    return level == MIND_NORMAL ? tactics_choose(position) : choose_simply(position, level, random);
}

Move bot_move(const Game *game)
{
    /* Scrambling the seed leads to numbers that have nothing to do with the pool's. */
    Random scrambler = random_from_seed(game->seed);
    Random random = random_from_seed(random_next(&scrambler) + game->event_count);
    return bot_choose(&game->position, game_mover(game)->mind, &random);
}
