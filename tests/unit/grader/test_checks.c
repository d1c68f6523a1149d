#include "assignments/list.h"

#include <string.h>

#include "assignments/scrabble/checks.h"
#include "assignments/tttplay/checks.h"
#include "judge/source.h"
#include "support.h"
#include "tree.h"

TEST(each_assignment_is_marked_out_of_100)
{
    for (const Assignment *const *each = ASSIGNMENTS; *each != NULL; each++) {
        const Assignment *assignment = *each;
        int total = 0;
        for (size_t i = 0; i < assignment->check_count; i++) {
            total += assignment->checks[i].points;
        }
        assert_int_equal(total, 100);
        assert_true(assignment->check_count <= CHECKS_MAX);
    }
    assert_null(assignments_find("chess"));
}

TEST(a_board_is_found_in_any_drawing)
{
    static const char *const DRAWINGS[] = {
        "X 2 3\n4 O 6\n7 8 X\n",
        "X23\n4O6\n78X\n",
        "Xl2l3\n4lOl6\n7l8lX\n",
        "X I 2 I 3\n4 I O I 6\n7 I 8 I XYou win",
        "[x][2][3]\n[4][o][6]\n[7][8][x]",
        "_X_|_2_|_3_\n_4_|_O_|_6_\n 7 | 8 | X\n",
        "│X│2│3│\n│4│O│6│\n│7│8│X│\n",
        "o-o-o-o\n|X|2|3|\no-o-o-o\n|4|O|6|\no-o-o-o\n|7|8|X|\n",
        "  1 2 3\n1 X 2 3\n2 4 O 6\n3 7 8 X\n",
        "  A B C\nRow 1: X 2 3\nRow 2: 4 O 6\nRow 3: 7 8 X\n",
        "1|2|3    X|2|3\n4|5|6    4|O|6\n7|8|9    7|8|X\n",
        "X|2|3    1|2|3\n4|O|6    4|5|6\n7|8|X    7|8|9\n",
        "X|2|3  You: X\n4|O|6  Computer: O\n7|8|X  Move 3\n",
        "Player 1 (X) - Player 2 (O)\nFree: 2 3 4 6 7 8\nX 2 3\n\n\n4 O 6\n\n\n7 8 X\n",
        "=== X O X ===\nX 2 3\n4 O 6\n7 8 X\n",
        "Your move: X|2|3\n4|O|6\n7|8|X\n",
    };
    for (size_t i = 0; i < COUNT_OF(DRAWINGS); i++) {
        const Drawings found = reading_find_boards(DRAWINGS[i]);
        if (found.count != 1 || found.boards[0].x != 0401 || found.boards[0].o != 0020) {
            fail_msg("misread:\n%s", DRAWINGS[i]);
        }
    }
    const Drawings labelled = reading_find_boards("  1 2 3\n1 X X 3\n2 O O X\n3 7 O X\n");
    assert_int_equal(labelled.boards[0].x, 0443);
    assert_int_equal(reading_find_boards("  1 2 3\nA X X O\nB O O X\nC X 8 9\n").boards[0].o, 0034);
    assert_int_equal(reading_find_boards("Free: 1 2 3 4 5 6 7 8 9\nX or O?\n").count, 0);
}

static void assert_claims(const char *const texts[], unsigned claims)
{
    for (; *texts != NULL; texts++) {
        if (reading_find_claims(*texts, TTT_X) != claims) {
            fail_msg("misread: %s", *texts);
        }
    }
}

TEST(an_ending_is_understood_in_any_wording)
{
    assert_claims(TEXTS("User wins the game!", "YOU WIN!!!", "Player X has won.", "Winner: X",
                        "==>Player 1 win", "You beat the computer!", "The computer loses.",
                        "Victory is yours, player!", "And the winner is... X!", "You've won",
                        "We have a winner!\nIt's you.", "The computer was beaten by you",
                        "X wins, O loses. Play again to win more?",
                        "You win! The computer is no match for you.", "You won in 3 moves",
                        "Player wins! Computer loses!", "X is the WINNER",
                        "You win!\nWins: 1 Losses: 0 Draws: 0", "You win!\n1 win, 0 losses, 0 ties",
                        "I can't believe it, you won", "You win!\nComputer wins: 0",
                        "Computer chooses 4\nYou have defeated the computer", "You win 1-0",
                        "Nice try computer but the user wins", "You won! No draw this time.",
                        "You win!\nGames won by the computer: 0"),
                  CLAIM_USER);
    assert_claims(TEXTS("Computer wins the game!", "You lose.", "Player O wins", "Player 2 wins!",
                        "Sorry, you lost to the computer.", "I win!", "The winner is the computer",
                        "The computer beat you", "You were defeated.", "CPU (O) is victorious",
                        "The computer player wins", "You didn't win. The computer won.",
                        "O wins! Maybe you will win next time.", "Congratulations! O wins.",
                        "Sorry player, the computer has won", "Computer wins - you lose",
                        "Computer wins. Can you beat it?", "Winner: Computer (O)",
                        "You lose! Think you can win a rematch?", "Computer wins. Try and beat me!",
                        "Oh no you lost", "Oh no computer wins", "COMP wins",
                        "You could not beat the computer. It wins.",
                        "O wins. Hope you win next time!"),
                  CLAIM_COMPUTER);
    assert_claims(TEXTS("The game is a draw.", "It's a TIE!", "Cat's game", "Nobody wins - draw",
                        "No winner this time.", "No one wins", "Neither you nor the computer won",
                        "You tied with the computer", "Draw! Nobody wins and nobody loses.",
                        "Winner: none (draw)", "It's a draw: neither X nor O wins", "Game Draw",
                        "No more moves can be made so it is a draw", "Tie game! You both lose.",
                        "It's a tie, there is not a winner"),
                  CLAIM_DRAW);
    assert_claims(TEXTS("Game over", "Get three in a row to win!", "Thank you for playing"), 0);
    assert_claims(TEXTS("You win!\nIt is a draw."), CLAIM_USER | CLAIM_DRAW);
    assert_int_equal(reading_find_claims("X wins", TTT_O), CLAIM_COMPUTER);
    assert_int_equal(reading_find_side("The computer takes it!\nYou 0", TTT_X), CLAIM_COMPUTER);
    assert_int_equal(reading_find_side("Congratulations player!", TTT_X), CLAIM_USER);
    assert_int_equal(reading_find_side("Thank you for playing", TTT_X), 0);
}

TEST(questions_before_the_game_are_told_from_a_move)
{
    assert_string_equal(reading_answer("Heads or tails (h/t)? ", 0), "h");
    assert_string_equal(reading_answer("Heads or tails (H/T)? ", 0), "H");
    assert_string_equal(reading_answer("Call it:\n1. Heads\n2. Tails\nChoice: ", 0), "1");
    assert_string_equal(reading_answer("Enter 0 for heads or 1 for tails: ", 0), "1");
    assert_string_equal(reading_answer("Heads or tails to see who goes first? ", 0), "h");
    assert_string_equal(reading_answer("Heads! You won the toss.\nX or O? ", 0), "X");
    assert_string_equal(reading_answer("Pick a slot from 1 to 9.\nWhat is your name? ", 0), "User");
    assert_string_equal(reading_answer("Enter X to play as X, or O to play as O: ", 0), "X");
    assert_string_equal(reading_answer("Do you want to see the rules? ", 0), "y");
    assert_string_equal(reading_answer("Enter 1 to start: ", 0), "1");
    assert_null(reading_answer("It is tails.\n1 2 3\n4 5 6\n7 8 9\n> ", 0));
    assert_null(reading_answer("Choose where to put your marker: ", 0));
    assert_null(reading_answer("1 2 3\n4 5 6\n7 8 9\nChoose a number for your marker: ", 0));
    assert_null(reading_answer("Get three X or O in a row.\nEnter a number: ", 0));
}

static bool finds(bool (*test)(const Source *source), const char *code)
{
    Source source;
    Error error;
    assert_true(source_read(&source, code, &error));
    const bool found = test(&source);
    source_free(&source);
    return found;
}

static void assert_finds(bool (*test)(const Source *), bool wanted, const char *const codes[])
{
    for (; *codes != NULL; codes++) {
        if (finds(test, *codes) != wanted) {
            fail_msg("misjudged: %s", *codes);
        }
    }
}

static bool has_array(const Source *source)
{
    Buffer place = {0};
    const bool found = source_find_array(source, &place);
    buffer_free(&place);
    return found;
}

TEST(arrays_are_found_under_any_name)
{
    assert_finds(has_array, true,
                 TEXTS("char b[9];", "int a, b[3][3];", "typedef char Cells[9];", "void f(int[]);",
                       "std::array<char, 9> b;", "vector<int> v;", "char *p = new char[9];",
                       "string b; void f(int n) { b[n] = 'X'; }", "const char *names[] = {0};",
                       "string b; void f(int n) { b.at(n - 1) = 'X'; }", "struct S { Cell c[9]; };",
                       "# 1 \"/usr/include/stdio.h\" 1 3 4\nint x;\n# 2 \"a.c\" 2\nint b[2];"));
    assert_finds(has_array, false,
                 TEXTS("int main(int argc, char *argv[]) { puts(argv[1]); }", "char c = '[';",
                       "int main(int argc, char const *argv[]) {}", "puts(\"int b[9] \\\" c[1]\");",
                       "string s; int f() { return s[0] == 'y' && 2 * s[1] > s[2]; }",
                       "string s; void f() { s[0] = toupper(s[0]); }",
                       "string s; void f(int i) { s[i] = std::tolower(s[i]); }",
                       "auto s = R\"(\nint b[9];)\";",
                       "[[nodiscard]] int f(); auto g = [&](int n) { auto [a, b] = h(); };",
                       "auto &[a, b] = p;", "int array = 0; if (array < 3) {}",
                       "# 1 \"/usr/include/stdio.h\" 1 3 4\nchar pad[4];\n# 2 \"a.c\" 2\nint x;"));
}

TEST(a_grid_is_told_from_a_list_of_strings)
{
    assert_finds(source_has_grid, true,
                 TEXTS("char b[3][3];", "char b[ROWS][COLUMNS + 1];", "vector<vector<char>> b;",
                       "std::array<std::array<char, 3>, 3> b;",
                       "Row b[3]; void f() { b[r][c] = p; }",
                       "using Row = std::array<char, 3>; std::array<Row, 3> b;"));
    assert_finds(source_has_grid, false,
                 TEXTS("char b[9]; int main(int c, char **v) { return v[1][0]; }",
                       "char b[9], lines[9][80]; int f() { return lines[i][2]; }",
                       "vector<char> b; vector<string> lines;", "puts(\"char b[3][3]\");"));
}

static bool defines_show(const Source *source)
{
    return source_defines_function(source, "show");
}

static bool defines_game(const Source *source)
{
    return source_defines_type(source, "Game");
}

static bool has_two_functions(const Source *source)
{
    return source_count_functions_beside_main(source) == 2;
}

TEST(definitions_are_told_from_declarations)
{
    assert_finds(defines_show, true,
                 TEXTS("void show(char b[][3]) {}", "void Board::show() const noexcept {}",
                       "auto show() const -> int {}", "auto show = [&]() {};",
                       "template <int N> void show(char (&b)[N][N]) {}"));
    assert_finds(defines_show, false, TEXTS("void show(); int main() { if (show()) {} show(); }"));
    assert_finds(defines_game, true,
                 TEXTS("class Game {};", "struct Game : Base {};",
                       "typedef struct { int n; } Game;",
                       "typedef struct game *Game; struct game { int n; };"));
    assert_finds(defines_game, false,
                 TEXTS("typedef struct Game Game;", "class game {}; int Game;"));
    assert_finds(has_two_functions, true,
                 TEXTS("int a(); int a() { while (b()) {} } int b() {} int main() { if (a()) {} }",
                       "struct S { S() : x(1), y(2) {} int f() {} int g() {} };"));
}

TEST(scrabble_facts_are_read_only_from_the_start_of_a_line)
{
    Facts facts;
    facts_read(&facts, "Ana plays Ab F\n| Rui passes |\nRui passes.\nAna holds A, B, B\nRui holds\n"
                       "Ana has 7 tiles\nRui has 1 point\nAna: 5\nRui wins!\n");
    assert_int_equal(facts.action_count, 2);
    assert_int_equal(facts.actions[0].cell.column, 1);
    assert_int_equal(facts.hands[0].counts['B' - 'A'], 2);
    assert_int_equal(facts.hands[1].size, 0);
    assert_int_equal(facts.scores[0], -1);
    assert_int_equal(facts.scores[1], 1);
    assert_int_equal(facts.final_scores[0], 5);
    assert_int_equal(facts.winners, 2);
}

TEST(a_final_score_is_read_in_any_form)
{
    const char *const *endings = TEXTS(
        "1. Ana - 12 pts\n2. Rui - 3 pts\nAna wins by 9\nSorry Rui, you did not win\n",
        "Ana (player 1) has 12, Rui 3\nAna won\n", "Ana wins with 12 points\nPlayer Rui: 3\n");
    for (; *endings != NULL; endings++) {
        Facts facts;
        facts_read(&facts, *endings);
        assert_int_equal(facts.final_scores[0], 12);
        assert_int_equal(facts.final_scores[1], 3);
        assert_int_equal(facts.winners, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_assignment_is_marked_out_of_100),
        cmocka_unit_test(a_board_is_found_in_any_drawing),
        cmocka_unit_test(an_ending_is_understood_in_any_wording),
        cmocka_unit_test(questions_before_the_game_are_told_from_a_move),
        cmocka_unit_test(arrays_are_found_under_any_name),
        cmocka_unit_test(a_grid_is_told_from_a_list_of_strings),
        cmocka_unit_test(definitions_are_told_from_declarations),
        cmocka_unit_test(scrabble_facts_are_read_only_from_the_start_of_a_line),
        cmocka_unit_test(a_final_score_is_read_in_any_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
