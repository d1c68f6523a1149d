/* tttplay: tic-tac-toe between the user and the computer, without arrays. */

#include <stdio.h>
#include <string.h>

#include "board/prompt.h"
#include "board_draw.h"
#include "players.h"

/* The extra credits that the command line asks for. */
typedef struct {
    bool flips_coin;  /* --coin */
    bool asks_marker; /* --marker ask */
} ExtraCredits;

/* These two are below main, so that the game comes first. */
static ExtraCredits read_command_line(Program *program, int argc, char **argv);
static int end_early(Program *program);

int main(int argc, char **argv)
{
    Program program;
    const ExtraCredits credits = read_command_line(&program, argc, argv);
    Random random = random_from_seed(program.seed); /* as srand would */

    /* The user is X and moves first, unless the extra credits decide otherwise. */
    char user = 'X';
    bool user_is_first = true;
    if (credits.flips_coin && user_call_coin(&program, &random, &user_is_first) == INPUT_ENDED) {
        return end_early(&program);
    }
    if (credits.asks_marker && user_choose_marker(&program, &user) == INPUT_ENDED) {
        return end_early(&program);
    }

    Game game = game_start(user, user_is_first);
    board_draw(game.board);
    while (winner_check(game) == OUTCOME_OPEN) {
        int slot = 0;
        if (game.mover != game.user) {
            slot = computer_choose_slot(game.board, &random);
            printf("Computer chooses position %d.\n", slot);
        } else if (user_choose_slot(&program, game.board, &slot) == INPUT_ENDED) {
            return end_early(&program);
        }
        game_play(&game, slot);
        board_draw(game.board);
    }
    user_show_outcome(winner_check(game));
    return program_finish(&program);
}

/* Exits with a message if the command line is wrong. */
static ExtraCredits read_command_line(Program *program, int argc, char **argv)
{
    program_start(program, "tttplay", "Options: --coin, --marker ask, --seed N\n", argc, argv);
    ExtraCredits credits;
    credits.flips_coin = options_flag(&program->options, "--coin");

    /* The word after --marker. The NULL is what we get back if there is no --marker. */
    const char *word = options_text(&program->options, "--marker", NULL);
    credits.asks_marker = (word != NULL);
    if (credits.asks_marker && strcmp(word, "ask") != 0) {
        program_misused(program, "--marker must be followed by the word ask");
    }
    program_expect_operands(program, 0, 0, ""); /* no other arguments are allowed */
    return credits;
}

/* Says that the input ended too soon, and gives main its exit status. */
static int end_early(Program *program)
{
    prompt_report_end(program, "before the game did");
    return program_finish(program);
}
