#include "dialogue.h"

#include <stdio.h>

#include "availability_check.h"
#include "board/file.h"
#include "board/prompt.h"
#include "board/terminal.h"
#include "board/text.h"
#include "board/ttt_notation.h"
#include "board_draw.h"
#include "hint.h"
#include "range_check.h"
#include "setup.h"

static void print_hint(Program *program, const Game *game)
{
    const Hint hint = hint_find(game->board, game->user);
    Buffer line = {0};
    buffer_add(&line, "Hint: play ");
    hint_add_slots(&line, hint.slots);
    buffer_printf(&line, ". %s\n", hint_explain(hint.reason));
    program_print_and_free(program, &line);
}

/* Asks until the answer is a free slot. False when the dialogue is over. */
static bool ask_slot(Program *program, const Game *game, int *slot)
{
    const char *answer = NULL;
    while ((answer = prompt_ask(program, "Enter your position: ")) != NULL) {
        if (text_same(answer, "hint")) {
            print_hint(program, game);
        } else if (!range_check(answer, slot)) {
            puts("Invalid input: the position indicator has to be in the range of 1 to 9");
        } else if (!availability_check(game->board, *slot)) {
            puts("Invalid input: position already occupied.");
        } else {
            return true;
        }
    }
    return false;
}

static const char *describe(Outcome outcome)
{
    if (outcome == OUTCOME_DRAW) {
        return "The game is a draw.";
    }
    return outcome == OUTCOME_USER_WINS ? "User wins the game!" : "Computer wins the game!";
}

/* Writes each move to `record`. False when the dialogue is over before the game is. */
static bool play(Program *program, Game *game, Level level, Random *random, Buffer *record)
{
    board_draw(game->board);
    while (game_outcome(game) == OUTCOME_OPEN) {
        int slot = 0;
        if (game->mover != game->user) {
            slot = opponent_choose(level, game->board, game->mover, random);
            printf("Computer chooses position %d.\n", slot);
        } else if (!ask_slot(program, game, &slot)) {
            return false;
        }
        const TttMove move = {game->mover, ttt_cell_of(slot)};
        buffer_printf(record, "%s\n", ttt_notation_of(move).text);
        game_play(game, slot);
        board_draw(game->board);
    }
    puts(describe(game_outcome(game)));
    return true;
}

/* Half a game is worth keeping too, but a game without a move is not worth an older file. */
static void save_record(Program *program, const char *path, const Buffer *record)
{
    Error error;
    if ((record->length > 0 || record->failed) && !file_save(path, record, &error)) {
        program_report(program, &error);
    }
}

void dialogue_run(Program *program, const Settings *settings)
{
    terminal_catch_interrupts();
    Random random = random_from_seed(program->seed);
    Buffer record = {0};
    Game game;
    const bool is_finished = setup_game(program, settings, &random, &game) &&
                             play(program, &game, settings->level, &random, &record);
    if (!is_finished) {
        prompt_report_end(program, "before the game did");
    }
    if (settings->record_path != NULL) {
        save_record(program, settings->record_path, &record);
    }
    buffer_free(&record);
}
