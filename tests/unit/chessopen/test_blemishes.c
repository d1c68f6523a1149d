/* One game with a flaw that real files have. It must stay one game, with its tags and its moves. */

#include "scan/scan.h"
#include "support.h"

#define OPENING "1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 "

/* A game becomes "WHITE MOVES RESULT;". */
static bool note_game(void *context, const Record *record)
{
    char white[TAG_TEXT_SIZE];
    buffer_printf(context, "%s %zu %s;", tags_text(record->pgn.tags[TAG_WHITE], white),
                  record->moves, words_result_text(record->pgn.result));
    if (record->pgn.fault.problem != NULL) {
        buffer_printf(context, "%s;", record->pgn.fault.problem);
    }
    return true;
}

/* check reports the flaw. What matters here is that it costs the game nothing. */
static void pass_message(void *context, const Error *message)
{
    (void)context;
    (void)message;
}

/* The caller frees the result. */
static Buffer scan(const Buffer *text, const Task *task)
{
    Error error;
    ChunkReader chunks =
        chunk_reader_from_input(input_from_memory("test", text->bytes, text->length, &error));
    Buffer notes = {0};
    const Listener listener = {&notes, note_game, pass_message, pass_message, NULL, NULL};
    scan_run(&chunks, task, 1, &listener);
    return notes;
}

/* It reads the game twice over, so that the second finds its moves in the cache. It also skips the
 * moves of both, as for a variant, which must find the same two games. */
static void assert_one_game(const char *tags, const char *moves, const char *white, int count,
                            const char *result)
{
    for (int skips = 0; skips < 2; skips++) {
        Buffer text = {0};
        Buffer expected = {0};
        for (int game = 0; game < 2; game++) {
            buffer_printf(&text, "%s%s%s\n\n", skips ? "[Variant \"x\"]\n" : "", tags, moves);
            buffer_printf(&expected, "%s %d %s;", white, skips ? 0 : count, result);
        }
        const Task task = replay_task(GOAL_CHECK, NULL);
        Buffer notes = scan(&text, &task);
        if (strcmp(buffer_text(&notes), buffer_text(&expected)) != 0) {
            fail_msg("%s gave %s", buffer_text(&text), buffer_text(&notes));
        }
        buffer_free(&notes);
        buffer_free(&expected);
        buffer_free(&text);
    }
}

static void assert_tag_may_stand_anywhere(const char *tag, const char *others, const char *line_end)
{
    for (int place = 0; place < 3; place++) {
        Buffer tags = {0};
        const char *lines[] = {"[Event \"e\"]", others};
        for (int i = 0; i < 3; i++) {
            buffer_printf(&tags, "%s%s", i == place ? tag : lines[i - (i > place)], line_end);
        }
        assert_one_game(buffer_text(&tags), OPENING "1-0", "Ash", 10, "1-0");
        buffer_add(&tags, line_end);
        assert_one_game(buffer_text(&tags), OPENING "1-0", "Ash", 10, "1-0");
        buffer_free(&tags);
    }
}

TEST(a_damaged_tag_keeps_its_value)
{
    static const char *const tags[] = {
        "[White \"Ash\"]]",     "[White \"Ash\"",   "[White \"Ash]",     "[White Ash\"]",
        "[White Ash]",          "[White \"Ash",     "White \"Ash\"]",    "[[White \"Ash\"]",
        "[[White \"Ash\"]]",    "[White 'Ash']",    "[White “Ash”]",     "[White: \"Ash\"]",
        "[White=\"Ash\"]",      "{White \"Ash\"]",  "(White \"Ash\"]",   "[White \"Ash\"}",
        "[White \"Ash\"] junk", "[White \"Ash\"],", "[White \"Ash\"].",  "[White \"Ash\"]1",
        "[White \"Ash\"])",     "[White \"Ash\"]}", "[White \"Ash\"]\"", "[White \"Ash\"] [",
        "[White \"Ash\n\"]",    "][White \"Ash\"]",
    };
    for (size_t i = 0; i < COUNT_OF(tags); i++) {
        assert_tag_may_stand_anywhere(tags[i], "[Black \"Birch\"]", "\n");
        assert_tag_may_stand_anywhere(tags[i], "[Black \"Birch\"]", "\r\n");
    }
}

TEST(a_damaged_tag_harms_no_other)
{
    static const char *const tags[] = {
        "[]",
        "[Site]",
        "[ \"Town\"]",
        "]",
        "[",
        "Town",
        "Site \"Town\"",
        "White to move",
        "Result 1-0",
        "Variant of chess",
        "[White Elo \"1500\"]",
        "[Event Date \"2024\"]",
        "[Site \"Town\nHall\"]",
        "[Site \"Town\nand\nCountry\"]",
        "[Opening \"Sicilian\n1. e4 c5\"]",
        "[Date \"\n2024.06.30\"]",
        "[Result\n\"1-0\"]",
        "[Site \"Town [A] Hall\"",
        "[SetUp \"0\"][FEN \"8/8/8/4k3/8/8/4P3/4K3 w - - 0 1\"]",
        "[FEN \"?\"]",
        "[FEN \" \"]",
        "[Variant \"Standard]",
    };
    for (size_t i = 0; i < COUNT_OF(tags); i++) {
        assert_tag_may_stand_anywhere(tags[i], "[White \"Ash\"]", "\n");
    }
}

TEST(moves_may_follow_a_damaged_tag_on_its_line)
{
    static const char *const tags[] = {"[Site \"Town] [White \"Ash\"] ",
                                       "[Site \"Town\" [White \"Ash\"] ",
                                       "[White \"Ash\"]] ",
                                       "[White \"Ash\" ",
                                       "[White \"Ash] ",
                                       "[White Ash] ",
                                       "[White \"Ash\"] Moves: "};
    for (size_t i = 0; i < COUNT_OF(tags); i++) {
        assert_one_game(tags[i], OPENING "1-0", "Ash", 10, "1-0");
    }
}

TEST(a_stray_closer_is_passed)
{
    static const char *const games[] = {
        "} " OPENING "6. g3 1-0",
        ")" OPENING "6. g3 1-0",
        "] " OPENING "6. g3 1-0",
        "{a}} " OPENING "6. g3 1-0",
        OPENING "} 6. g3 1-0",
        OPENING "6. g3} 1-0",
        OPENING "6. g3) 1-0",
        OPENING "6. g3] 1-0",
        OPENING "6.} g3 1-0",
        OPENING "\n}\n6. g3 1-0",
        OPENING "\n\n]\n\n6. g3 1-0",
        OPENING "6. g3 }1-0",
        OPENING "6. g3 1-0}",
        OPENING "6. g3 1-0 )",
        OPENING "6. g3 1-0\n]",
        OPENING "(5... e5)) 6. g3 1-0",
        OPENING "(5... e5 } 6. Bb5+) 6. g3 1-0",
        OPENING "{a} } 6. g3 1-0",
        OPENING "{[%clk 0:01:00]]} ] 6. g3 1-0",
        OPENING "{good :-} move indeed} 6. g3 1-0",
        OPENING "{a {b}} 6. g3 1-0",
        OPENING "{engine: {+0.2} 6. h3 e5 0-1 } 6. g3 1-0",
        OPENING "{a {b} c {d {e}} (f} 6. g3 1-0",
        OPENING "{a { b} 6. g3 1-0",
        OPENING "{a { b} 6. g3 {c} 1-0",
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        assert_one_game("[White \"Ash\"]\n\n", games[i], "Ash", 11, "1-0");
        assert_one_game("[White \"Ash\"]\n", games[i], "Ash", 11, "1-0");
    }
}

TEST(a_result_needs_no_space_before_it)
{
    static const char *const endings[] = {
        "6. Bg5",
        "6. Nb1",
        "6. Bb5+",
        "6. Bg5!?",
        "6. Bg5 $1",
        "6. Bg5$10",
        "6. Bg5 {a b}",
        "6. Bg5 (6. g3)",
        "6. Bg5 6...",
        "6. Bg5±",
        "6. Bg5 +-",
        "6. <>",
        "6. --",
        "6. Bg5\n",
        "6. Bg5 e6 7. Qd2 h6 8. O-O-O",
        "6. Be2 e6 7. 0-0",
    };
    static const char *const results[][2] = {
        {"1-0", "1-0"},     {"0-1", "0-1"},       {"1/2-1/2", "1/2-1/2"}, {"*", "*"},
        {"½-½", "1/2-1/2"}, {"1–0", "1-0"},       {"0:1", "0-1"},         {"1 - 0", "1-0"},
        {"1/2", "1/2-1/2"}, {"½ - ½", "1/2-1/2"},
    };
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        const int count = strstr(endings[i], "8.") != NULL   ? 15
                          : strstr(endings[i], "7.") != NULL ? 13
                                                             : 11;
        for (size_t j = 0; j < COUNT_OF(results); j++) {
            Buffer moves = {0};
            buffer_printf(&moves, OPENING "%s%s", endings[i], results[j][0]);
            assert_one_game("[White \"Ash\"]\n\n", buffer_text(&moves), "Ash", count,
                            results[j][1]);
            buffer_free(&moves);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_damaged_tag_keeps_its_value),
        cmocka_unit_test(a_damaged_tag_harms_no_other),
        cmocka_unit_test(moves_may_follow_a_damaged_tag_on_its_line),
        cmocka_unit_test(a_stray_closer_is_passed),
        cmocka_unit_test(a_result_needs_no_space_before_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
