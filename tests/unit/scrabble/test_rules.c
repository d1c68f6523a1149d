#include "fixtures.h"

#include <string.h>

#include "board/wordboard_built_in.h"
#include "bots/bot.h"
#include "bots/hint.h"
#include "bots/match.h"

static void assert_refused(Game *game, Move move, const char *reason)
{
    Error error;
    const size_t count = game->event_count;
    assert_false(game_play(game, move, &error));
    assert_contains(error.message, reason);
    assert_int_equal(game->event_count, count);
}

static int owner_of(const Game *game, const char *cell)
{
    return game->position.owners[layout_spot_at(&game->layout, cover(cell).cell)];
}

TEST(deals_seven_or_an_even_share)
{
    assert_int_equal(position_deal_size(101, 4), 7);
    assert_int_equal(position_deal_size(14, 2), 7);
    assert_int_equal(position_deal_size(13, 2), 6);
    Game *game = new_game("1 x 2\nAa H GO", "A,B,C", 1);
    assert_int_equal(game->position.seats[1].hand.size, 1);
    assert_int_equal(game->position.seats[2].hand.size, 0);
    game_destroy(game);
}

TEST(each_bad_cover_has_its_reason)
{
    Game *game = new_game(SMALL_BOARD, "Ana,Rui", 1);
    rig(game, "CAE", "OT", "");
    assert_refused(game, cover("Da C"), "Da is off the board, which runs from Aa to Ce");
    assert_refused(game, cover("Bb C"), "Bb is an empty cell");
    assert_refused(game, cover("Aa A"), "Aa needs the letter C, not A");
    assert_refused(game, cover("Ab A"), "the first uncovered letter of CAT is the C at Aa");
    assert_refused(game, cover("Ac T"), "you have no T");
    play(game, cover("Aa C"));
    assert_refused(game, cover("Aa C"), "Aa is already covered");
    game_destroy(game);
}

TEST(a_turn_is_two_moves_and_each_draws)
{
    Game *game = new_game(SMALL_BOARD, "Ana,Rui", 1);
    rig(game, "CA", "O", "ZZZ");
    play(game, cover("Aa C"));
    assert_int_equal(game->position.mover, 0);
    play(game, cover("Ab A"));
    assert_int_equal(game->position.mover, 1);
    assert_int_equal(hand_count_of(&game->position.seats[0].hand, 'Z'), 2);
    assert_int_equal(game->position.pool.count, 1);
    game_destroy(game);
}

TEST(a_crossing_is_open_from_either_word_and_the_finisher_takes_the_word)
{
    Game *game = new_game(SMALL_BOARD, "Ana,Rui", 1);
    rig(game, "TC", "A", "");
    play(game, cover("Ac T"));
    play(game, cover("Aa C"));
    assert_int_equal(game->position.seats[0].score, 0);
    assert_int_equal(owner_of(game, "Aa C"), 0);
    play(game, cover("Ab A"));
    assert_int_equal(game->position.seats[1].score, 1);
    assert_int_equal(owner_of(game, "Aa C"), 1);
    assert_int_equal(owner_of(game, "Ac T"), 1);
    game_destroy(game);
}

TEST(one_tile_can_score_two)
{
    Game *game = new_game("2 x 2\nBa H AT\nAb V IT", "Ana,Rui", 1);
    rig(game, "AI", "T", "");
    play(game, cover("Ba A"));
    play(game, cover("Ab I"));
    Buffer hint = {0};
    hint_write(&hint, &game->position);
    assert_string_equal(buffer_text(&hint), "Hint: Bb T. It finishes AT and IT, for two points.");
    play(game, cover("Bb T"));
    assert_int_equal(game->position.seats[1].score, 2);
    assert_true(position_is_over(&game->position));
    assert_refused(game, move_pass(), "the game is over");
    buffer_free(&hint);
    game_destroy(game);
}

TEST(whoever_can_move_must)
{
    Game *game = new_game(SMALL_BOARD, "Ana,Rui", 1);
    rig(game, "CZ", "O", "Q");
    assert_refused(game, move_pass(), "cannot pass while you have a tile to play");
    assert_refused(game, move_exchange('Z'), "cannot exchange while you have a tile to play");
    game_destroy(game);
}

TEST(each_move_has_one_exchange)
{
    Game *game = new_game(SMALL_BOARD, "Ana,Rui", 1);
    rig(game, "XZ", "O", "C");
    assert_refused(game, move_pass(), "until you have exchanged");
    assert_refused(game, move_exchange('E'), "you have no E");
    play(game, move_exchange('X'));
    assert_int_equal(game->events[0].drawn, 'C');
    play(game, cover("Aa C"));
    rig(game, "XZ", "O", "Q");
    play(game, move_exchange('Z'));
    assert_refused(game, move_exchange('X'), "already exchanged");
    play(game, move_pass());
    assert_int_equal(game->position.mover, 1);
    game_destroy(game);
}

TEST(a_round_of_passes_does_not_end_the_game_or_skip_an_exchange)
{
    Game *game = new_game(SMALL_BOARD, "Ana,Rui", 1);
    rig(game, "Z", "Z", "Z");
    for (int turn = 0; turn < 6; turn++) {
        assert_false(position_pass_is_automatic(&game->position));
        play(game, move_exchange('Z'));
        assert_false(position_pass_is_automatic(&game->position));
        play(game, move_pass());
    }
    assert_false(position_is_over(&game->position));
    game_destroy(game);
}

TEST(a_pass_is_automatic_with_no_tiles_or_for_the_second_time)
{
    Game *game = new_game(SMALL_BOARD, "Ana,Rui", 1);
    rig(game, "Z", "", "");
    assert_false(position_pass_is_automatic(&game->position));
    assert_refused(game, move_exchange('Z'), "the pool is empty");
    play(game, move_pass());
    assert_true(position_pass_is_automatic(&game->position));
    play(game, move_pass());
    assert_true(position_pass_is_automatic(&game->position));
    rig(game, "CZ", "", "");
    assert_false(position_pass_is_automatic(&game->position));
    play(game, cover("Aa C"));
    assert_false(position_pass_is_automatic(&game->position));
    game_destroy(game);
}

TEST(bots_are_known_by_a_word_of_their_name)
{
    const char *bots[] = {"Bot", "Bot2", "my bot", "COMPUTER", "MyBot", "BotAna", "the-computer"};
    const char *people[] = {"Abbot", "Botelho", "ABBOT", "Robot", "Botão", "Ébot", "Ana"};
    for (size_t i = 0; i < COUNT_OF(bots); i++) {
        assert_true(player_is_bot_name(bots[i]));
        assert_false(player_is_bot_name(people[i]));
    }
}

TEST(a_list_of_players_is_tidied)
{
    Roster roster;
    Error error;
    assert_true(roster_parse(&roster, " Ana \t Sá\033 , Bot : EXPERT,bot,Bot:easy", &error));
    assert_string_equal(roster.players[0].name, "Ana Sá?");
    assert_int_equal(roster.players[1].mind, MIND_EXPERT);
    assert_string_equal(roster.players[2].name, "bot2");
    assert_int_equal(roster.players[2].mind, MIND_NORMAL);
    assert_string_equal(roster.players[3].name, "Bot3");
    assert_true(roster_choose_first(&roster, "BOT2", 1, &error));
    assert_int_equal(roster.first, 2);
    assert_false(roster_choose_first(&roster, "Rui", 1, &error));
    unsigned starters = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        assert_true(roster_choose_first(&roster, "random", seed, &error));
        starters |= 1U << roster.first;
    }
    assert_int_equal(starters, 15);
}

TEST(a_bad_list_of_players_is_refused)
{
    char long_name[PLAYER_NAME_SIZE + 1] = "";
    memset(long_name, 'x', PLAYER_NAME_SIZE);
    const char *cases[][2] = {
        {"Ana", "2 to 4"},
        {"A,B,C,D,E", "a fifth"},
        {"Ana,ana", "is taken"},
        {"Ana,,Rui", "empty"},
        {"Ana,\xc2\xa0", "empty"},
        {"Ana:easy,B", "only a bot"},
        {"A,Bot:hard", "not 'hard'"},
        {"A,Bot:person", "not 'person'"},
        {long_name, "127 bytes"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Roster roster;
        Error error;
        assert_false(roster_parse(&roster, cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
}

static void assert_choice(const Game *game, Mind level, const char *expected)
{
    Random random = random_from_seed(1);
    const Move move = bot_choose(&game->position, level, &random);
    assert_memory_equal(word_cell_name(move.cell).text, expected, 2);
}

static void assert_hint(const Game *game, const char *part)
{
    Buffer hint = {0};
    hint_write(&hint, &game->position);
    assert_contains(buffer_text(&hint), part);
    buffer_free(&hint);
}

TEST(the_normal_bot_scores_and_blocks_and_the_hint_says_why)
{
    Game *game = new_game("3 x 5\nAa H GO\nCa H HORSE", "Ana,Rui", 1);
    rig(game, "GH", "O", "");
    assert_choice(game, MIND_FIRST, "Aa");
    assert_choice(game, MIND_NORMAL, "Ca");
    assert_hint(game, "Ca H. It is safe");
    rig(game, "G", "O", "");
    assert_hint(game, "It lets a rival finish GO");
    rig(game, "GHO", "O", "");
    assert_hint(game, "Aa G. Your second move can then finish GO.");
    play(game, cover("Aa G"));
    assert_choice(game, MIND_NORMAL, "Ab");
    assert_hint(game, "Ab O. It finishes GO, for a point.");
    rig(game, "ES", "H", "R");
    assert_hint(game, "exchange S.");
    play(game, move_exchange('S'));
    assert_hint(game, "pass.");
    game_destroy(game);
}

TEST(a_bot_cannot_see_the_next_draws)
{
    Game *game = new_game(BUILT_IN_BOARDS[1].text, "Bot:expert,Rui", 1);
    const Move move = bot_move(game);
    for (uint64_t seed = 2; seed < 6; seed++) {
        game->draws = random_from_seed(seed);
        assert_int_equal(layout_spot_at(&game->layout, bot_move(game).cell),
                         layout_spot_at(&game->layout, move.cell));
    }
    game_destroy(game);
}

static Tally match(const char *name, const char *players, int games)
{
    static WordBoard board;
    Roster roster;
    Tally tallies[MAX_PLAYERS];
    Error error;
    assert_true(wordboard_load_named(name, &board, &error));
    assert_true(roster_parse(&roster, players, &error));
    assert_true(match_play(&board, &roster, 1, games, tallies, &error));
    assert_int_equal(tallies[0].wins + tallies[0].draws + tallies[0].losses, games);
    assert_int_equal(tallies[0].wins, tallies[1].losses);
    return tallies[0];
}

TEST(each_level_beats_the_one_below)
{
    assert_true(match("animals", "Bot,Bot:first", 200).wins >= 170);
    const Tally expert = match("picnic", "Bot:expert,Bot", 10);
    assert_true(expert.wins > expert.losses);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(deals_seven_or_an_even_share),
        cmocka_unit_test(each_bad_cover_has_its_reason),
        cmocka_unit_test(a_turn_is_two_moves_and_each_draws),
        cmocka_unit_test(a_crossing_is_open_from_either_word_and_the_finisher_takes_the_word),
        cmocka_unit_test(one_tile_can_score_two),
        cmocka_unit_test(whoever_can_move_must),
        cmocka_unit_test(each_move_has_one_exchange),
        cmocka_unit_test(a_round_of_passes_does_not_end_the_game_or_skip_an_exchange),
        cmocka_unit_test(a_pass_is_automatic_with_no_tiles_or_for_the_second_time),
        cmocka_unit_test(bots_are_known_by_a_word_of_their_name),
        cmocka_unit_test(a_list_of_players_is_tidied),
        cmocka_unit_test(a_bad_list_of_players_is_refused),
        cmocka_unit_test(the_normal_bot_scores_and_blocks_and_the_hint_says_why),
        cmocka_unit_test(a_bot_cannot_see_the_next_draws),
        cmocka_unit_test(each_level_beats_the_one_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
