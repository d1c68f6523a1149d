/* tttplay: tic-tac-toe between the user and the computer, without arrays. */

#include <stdio.h>
#include <string.h>

#include "board/prompt.h"
#include "board_draw.h"
#include "players.h"

/* Says that the input ended too soon, and gives main its exit status. */
static int end_early(Program *program)
{
    prompt_report_end(program, "before the game did");
    return program_finish(program);
}

int main(int argc, char **argv)
{
    Program program;
    program_start(&program, "tttplay", "Options: --coin, --marker ask, --seed N\n", argc, argv);
    const bool flips_coin = options_flag(&program.options, "--coin");
    const char *marker_option = options_text(&program.options, "--marker", NULL);
    if (marker_option != NULL && strcmp(marker_option, "ask") != 0) {
        program_misused(&program, "--marker must be followed by the word ask");
    }
    program_expect_operands(&program, 0, 0, ""); /* no other arguments are allowed */
    /* As srand would. The seed is fresh at a terminal, and 1 in a pipe so that tests can repeat. */
    Random random = random_from_seed(program.seed);

    /* The user is X and moves first, unless the extra-credit options decide otherwise. */
    char user = 'X';
    bool user_is_first = true;
    if (flips_coin && !user_call_coin(&program, &random, &user_is_first)) {
        return end_early(&program);
    }
    if (marker_option != NULL && !user_choose_marker(&program, &user)) {
        return end_early(&program);
    }

    Game game = game_start(user, user_is_first);
    board_draw(game.board);
    while (winner_check(game) == OUTCOME_OPEN) {
        int slot = 0;
        if (game.mover != game.user) {
            slot = computer_choose_slot(game.board, &random);
            printf("Computer chooses position %d.\n", slot);
        } else if (!user_choose_slot(&program, game.board, &slot)) {
            return end_early(&program);
        }
        game_play(&game, slot);
        board_draw(game.board);
    }
    user_show_outcome(winner_check(game));
    return program_finish(&program);
}
