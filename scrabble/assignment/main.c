/* Scrabble Junior for two to four people and bots: ask who plays on which board, then play. */

#include <stdio.h>

#include "board/file.h"
#include "board/prompt.h"
#include "board/terminal.h"
#include "board/wordboard_file.h"
#include "bot.h"
#include "card.h"
#include "report.h"
#include "setup.h"
#include "view.h"

static const char USAGE[] = "Usage: scrabble [--seed N] [--color WHEN] [--echo]\n"
                            "Plays Scrabble Junior. In a game, type help for the commands.\n";

enum { SCREEN_COLUMNS = 80 };

/* ANSI escape codes: move the cursor to the top, and erase all that is below it. */
#define CLEAR_SCREEN "\033[H\033[J"

static void welcome(Program *program)
{
    WordBoard intro;
    Error error;
    if (!wordboard_load("intro.txt", &intro, &error)) {
        program_warn(program, &error);
        puts("The introduction board is missing, so an empty one stands in.");
        wordboard_init(&intro, 1, 1);
    }
    setup_welcome(program, &intro);
    putchar('\n');
}

static bool ask_board(Program *program, WordBoard *board)
{
    while (true) {
        const char *answer = prompt_ask(program, "Board file [board.txt]: ");
        if (answer == NULL) {
            return false;
        }
        Buffer path = {0};
        file_typed_path(&path, *answer != '\0' ? answer : "board.txt"); /* drops any quotes */
        Error error;
        const bool is_loaded = wordboard_load_playable(buffer_text(&path), board, &error);
        buffer_free(&path);
        if (is_loaded) {
            return true;
        }
        setup_explain(program, &error);
    }
}

static bool ask_player(Program *program, Roster *roster)
{
    while (true) {
        const char *name = setup_ask_name(program, roster);
        if (name == NULL) {
            return false;
        }
        Error error;
        if (roster_add(roster, name, &error)) {
            return setup_ask_color(program, roster);
        }
        setup_explain(program, &error);
    }
}

static bool ask_players(Program *program, Roster *roster)
{
    int count = 0;
    if (!setup_ask_count(program, &count)) {
        return false;
    }
    puts("For a computer player, put the word Bot or Computer in the name.");
    while (roster->count < count) {
        if (!ask_player(program, roster)) {
            return false;
        }
    }
    return setup_ask_first(program, roster);
}

static void show_board(Program *program, const Game *game)
{
    const int board_width = view_board_width(game);
    Buffer board = {0};
    Buffer card = {0};
    view_draw_board(&board, game, program->color);
    card_draw(&card, game, program->color, SCREEN_COLUMNS - board_width - 1);

    Buffer text = {0};
    buffer_end_line(&text);
    view_side_by_side(&text, &board, board_width, &card);
    buffer_end_line(&text);
    program_print_and_free(program, &text);
    buffer_free(&board);
    buffer_free(&card);
}

/* Prints the reply to a command, and returns true when it has led to a move. */
static bool obey(Program *program, const Game *game, const Command *command, Move *move)
{
    if (command->kind == COMMAND_CLEAR) {
        if (terminal_is_capable(stdout)) {
            fputs(CLEAR_SCREEN, stdout);
        }
        show_board(program, game);
        return false;
    }
    Buffer reply = {0};
    Buffer lines = {0};
    const bool has_move = report_reply(&reply, game, command, move);
    report_wrapped(&lines, &reply, SCREEN_COLUMNS);
    program_print_and_free(program, &lines);
    buffer_free(&reply);
    return has_move;
}

/* Takes commands until one is a legal move. False when the person quits or the input ends. */
static bool ask_move(Program *program, const Game *game, Move *move)
{
    while (true) {
        const char *line = prompt_ask(program, "%s> ", game_mover(game)->name);
        if (line == NULL) {
            prompt_report_end(program, "in the middle of the game");
            return false;
        }
        const Command command = command_parse(line, &game->board.layout->printed.letters);
        if (command.kind == COMMAND_QUIT) {
            return false;
        }
        if (obey(program, game, &command, move)) {
            return true;
        }
    }
}

static void play(Program *program, Game *game)
{
    Buffer text = {0};
    show_board(program, game);
    while (!game_is_over(game)) {
        Move move;
        if (!game_needs_person(game)) {
            move = bot_choose(game); /* a bot's move, or a person's automatic pass */
        } else if (!ask_move(program, game, &move)) {
            return;
        }
        const Outcome outcome = game_play(game, move);
        report_outcome(&text, game, &outcome);
        program_print_and_free(program, &text);
        /* With nobody to ask, the board is shown to the spectators after every turn. */
        const bool is_watched = !roster_has_person(&game->roster) && game->mover != outcome.seat;
        if (game_is_over(game) || game_needs_person(game) || is_watched) {
            show_board(program, game);
        }
    }
    report_result(&text, game);
    program_print_and_free(program, &text);
}

int main(int argc, char **argv)
{
    Program program;
    program_start(&program, "scrabble", USAGE, argc, argv);
    program_expect_operands(&program, 0, 0, ""); /* it takes no arguments but those options */
    welcome(&program);

    WordBoard printed;
    Roster roster = {0};
    if (ask_board(&program, &printed) && ask_players(&program, &roster)) {
        Layout layout;
        layout_init(&layout, &printed);
        Game game;
        game_start(&game, &layout, &roster, program.seed);
        play(&program, &game);
    }
    return program_finish(&program);
}
