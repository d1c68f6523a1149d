#include <stdio.h>

#include "board/random.h"
#include "chess/rules.h"
#include "support.h"

#define INITIAL "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
#define KIWIPETE "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
#define CASTLES "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -"
#define PROMOTES "r3k3/1P6/8/8/8/8/8/4K3 w - -"

static Position position_of(const char *fen)
{
    Position position;
    assert_true(position_from_fen(fen, &position));
    return position;
}

static SanVerdict play(Position *position, const char *word)
{
    const Notation notation = notation_parse(span_of(word));
    return san_play(position, &notation);
}

static uint64_t key_after(const char *fen, const char *const words[])
{
    Position position = position_of(fen);
    for (; *words != NULL; words++) {
        assert_int_equal(play(&position, *words), SAN_LEGAL);
    }
    return position_key(&position);
}

#define KEY(fen, ...) key_after(fen, (const char *const[]){__VA_ARGS__, NULL})

static uint64_t perft(const Position *position, int depth)
{
    Move moves[RULES_MAX_MOVES];
    const size_t count = rules_list_moves(position, moves);
    uint64_t leaves = depth == 1 ? count : 0;
    for (size_t i = 0; i < count && depth > 1; i++) {
        Position next = *position;
        position_play(&next, moves[i]);
        leaves += perft(&next, depth - 1);
    }
    return leaves;
}

/* The six standard positions of perft testing, with their published counts. */
TEST(perft_gives_the_published_counts)
{
    static const struct {
        const char *fen;
        int depth;
        uint64_t leaves;
    } cases[] = {
        {INITIAL, 4, 197281},
        {KIWIPETE, 3, 97862},
        {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674624},
        {"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422333},
        {"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 3, 62379},
        {"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 3, 89890},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Position position = position_of(cases[i].fen);
        assert_int_equal(perft(&position, cases[i].depth), cases[i].leaves);
    }
}

TEST(each_spelling_means_its_move)
{
    static const char *const cases[][3] = {
        {INITIAL, "Ngf3", "Nf3"},
        {INITIAL, "Ng1-f3", "Nf3"},
        {INITIAL, "g1f3", "Nf3"},
        {INITIAL, "nf3!?", "Nf3"},
        {INITIAL, "NF3", "Nf3"},
        {INITIAL, "♘f3", "Nf3"},
        {INITIAL, "e2–e4", "e4"},
        {INITIAL, "Pe4", "e4"},
        {INITIAL, "B4", "b4"},
        {INITIAL, "Z0", "--"},
        {INITIAL, "<>", "--"},
        {INITIAL, "0000", "--"},
        {KIWIPETE, "bxa6", NULL},
        {KIWIPETE, "bb5", "Bb5"},
        {KIWIPETE, "BC4", "Bc4"},
        {KIWIPETE, "BXA6", "Bxa6"},
        {KIWIPETE, "bc4", "Bc4"},
        {KIWIPETE, "de6", "dxe6"},
        {KIWIPETE, "N×f7", "Nxf7"},
        {CASTLES, "0-0", "O-O"},
        {CASTLES, "o-o-o", "O-O-O"},
        {CASTLES, "e1g1", "O-O"},
        {CASTLES, "e1a1", "O-O-O"},
        {CASTLES, "Kg1", NULL},
        {CASTLES, "Rxa8", "Rxa8+"},
        {PROMOTES, "b8Q", "b8=Q+"},
        {PROMOTES, "b7a8n", "bxa8=N"},
        {PROMOTES, "b8", NULL},
        {PROMOTES, "b8=K", NULL},
        {INITIAL, "e4=Q", NULL},
        {INITIAL, "exe4", NULL},
        {INITIAL, "e3e4", NULL},
        {INITIAL, "exd3", NULL},
        {"4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6e.p.", "exd6"},
        {"6k1/5ppp/8/8/8/8/8/R3K3 w - -", "Ra8", "Ra8#"},
        {"4k3/8/8/8/8/8/4r3/4K3 w - -", "--", NULL},
        {"4k3/8/8/8/1b6/2N5/8/4K1N1 w - -", "Ne2", "Ne2"},
        {"8/7k/8/Q7/8/8/8/Q3Q1K1 w - -", "a1c3", "Qa1c3"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Position position = position_of(cases[i][0]);
        const Notation notation = notation_parse(span_of(cases[i][1]));
        Move move;
        const SanVerdict verdict = san_read(&position, &notation, &move);
        assert_int_equal(verdict, cases[i][2] != NULL ? SAN_LEGAL : SAN_ILLEGAL);
        if (cases[i][2] != NULL) {
            assert_string_equal(san_write(&position, move).text, cases[i][2]);
        }
    }
}

TEST(other_words_are_refused)
{
    static const char *const words[] = {"",    "e", "e9",   "i4",    "Nf",
                                        "xe4", "O", "Nf3x", "hello", "+"};
    Position position = position_initial();
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        assert_int_equal(play(&position, words[i]), SAN_UNREADABLE);
    }
    position = position_of("4k3/8/8/8/8/5N2/8/1N2K3 w - -");
    assert_int_equal(play(&position, "Nd2"), SAN_AMBIGUOUS);
}

TEST(every_legal_move_reads_back_as_it_is_written)
{
    Random random = random_from_seed(1);
    for (int game = 0; game < 10; game++) {
        Position position = position_of(game % 2 == 0 ? INITIAL : KIWIPETE);
        Move moves[RULES_MAX_MOVES];
        size_t count = 0;
        while (position.ply < 150 && (count = rules_list_moves(&position, moves)) > 0) {
            for (size_t i = 0; i < count; i++) {
                Position expected = position;
                Position found = position;
                position_play(&expected, moves[i]);
                assert_int_equal(play(&found, san_write(&position, moves[i]).text), SAN_LEGAL);
                assert_int_equal(position_key(&found), position_key(&expected));
            }
            position_play(&position, moves[random_below(&random, (int)count)]);
        }
    }
}

static void assert_both_ways_agree(const Position *position, const char *word)
{
    const Notation notation = notation_parse(span_of(word));
    Position quick = *position;
    Position slow = *position;
    assert_int_equal(san_play(&quick, &notation), san_play_any(&slow, &notation));
    assert_int_equal(position_key(&quick), position_key(&slow));
}

TEST(the_quick_way_to_play_agrees_on_illegal_moves_too)
{
    static const char *const starts[] = {"", "ax", "dx", "ex", "N", "Nb", "B", "R", "R1", "Q", "K"};
    Random random = random_from_seed(2);
    for (int game = 0; game < 4; game++) {
        Position position = position_of(game % 2 == 0 ? INITIAL : KIWIPETE);
        Move moves[RULES_MAX_MOVES];
        size_t count = 0;
        while (position.ply < 80 && (count = rules_list_moves(&position, moves)) > 0) {
            for (size_t i = 0; i < COUNT_OF(starts) * SQUARE_COUNT; i++) {
                const int to = (int)(i % SQUARE_COUNT);
                char word[8];
                snprintf(word, sizeof word, "%s%c%c", starts[i / SQUARE_COUNT],
                         'a' + square_file(to), '1' + square_rank(to));
                assert_both_ways_agree(&position, word);
            }
            position_play(&position, moves[random_below(&random, (int)count)]);
        }
    }
}

TEST(keys_follow_pieces_turn_castling_and_legal_en_passant)
{
    assert_true(KEY(INITIAL, "e4", "e5", "Nf3", "Nc6") == KEY(INITIAL, "Nf3", "Nc6", "e4", "e5"));
    assert_true(KEY(INITIAL, "e4") != KEY(INITIAL, "e4", "--"));
    assert_true(KEY(CASTLES, "Rb1", "--", "Ra1", "--") != KEY(CASTLES, "--", "--"));
    assert_true(KEY(INITIAL, "e4", "e6", "e5", "d5") != KEY(INITIAL, "e4", "d5", "e5", "e6"));
    const char *pinned = "4k3/8/8/8/4p3/8/3P4/K3R3 w - -";
    assert_true(KEY(pinned, "d4") == KEY(pinned, "d3", "--", "d4"));
    const Position initial = position_initial();
    assert_true(position_key(&initial) == KEY(INITIAL, "Nf3", "Nf6", "Ng1", "Ng8"));
}

TEST(a_fen_must_be_playable)
{
    static const char *const bad[] = {
        "",
        "4k3/8/8/8/8/8/4K3 w",
        "4k3/8/8/8/8/8/8/4K4 w",
        "4k3/8/8/8/8/8/8/4X3 w",
        "4k3/8/8/8/8/8/8/8 w",
        "4k3/8/8/8/8/8/8/4K3 x",
        "P3k3/8/8/8/8/8/8/4K3 w",
        "R3k3/8/8/8/8/8/8/4K3 w",
    };
    Position position;
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(position_from_fen(bad[i], &position));
    }
    position = position_of("4k3/8/8/8/8/8/8/4K3 b KQkq e3 0 7");
    assert_int_equal(position.castling | position.en_passant, 0);
    assert_string_equal(san_number(position.ply).text, "7...");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perft_gives_the_published_counts),
        cmocka_unit_test(each_spelling_means_its_move),
        cmocka_unit_test(other_words_are_refused),
        cmocka_unit_test(every_legal_move_reads_back_as_it_is_written),
        cmocka_unit_test(the_quick_way_to_play_agrees_on_illegal_moves_too),
        cmocka_unit_test(keys_follow_pieces_turn_castling_and_legal_en_passant),
        cmocka_unit_test(a_fen_must_be_playable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
