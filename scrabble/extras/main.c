/* scrabble: the model's game, with built-in boards, levels, matches, saved games and undo. */

#include <stdio.h>

#include "board/file.h"
#include "board/wordboard_built_in.h"
#include "help_text.h"
#include "session.h"
#include "store.h"

/* Warns on stderr, and returns true, when the board has too few tiles for seven each. */
static bool warn_of_small_hands(Program *program, const WordBoard *board, const Roster *roster)
{
    const int tile_count = grid_count_filled(&board->letters);
    const int share = game_deal_size(tile_count, roster->count);
    if (share < HAND_SIZE) {
        Error warning;
        error_set(&warning, "the board has only %d tiles, so a hand starts with %d and not %d",
                  tile_count, share, HAND_SIZE);
        program_warn(program, &warning);
    }
    return share < HAND_SIZE;
}

static void play_match(Program *program, const Settings *settings, const WordBoard *board)
{
    const Roster *roster = &settings->lineup.roster;
    warn_of_small_hands(program, board, roster);
    Tally tallies[MAX_PLAYERS] = {0};
    Error error;
    if (!history_play_match(board, &settings->lineup, program->seed, settings->games, tallies,
                            &error)) {
        program_report(program, &error);
        return;
    }
    for (int seat = 0; seat < roster->count; seat++) {
        printf("%s: %d wins, %d draws, %d losses\n", roster->players[seat].name, tallies[seat].wins,
               tallies[seat].draws, tallies[seat].losses);
    }
}

static void start(Program *program, const Settings *settings, const WordBoard *board)
{
    Error error;
    History *history = history_create(board, &settings->lineup, program->seed, &error);
    if (history == NULL) {
        program_report(program, &error);
        return;
    }
    /* On a terminal the game hides the warning on stderr, so it has to be said again. */
    const bool is_small = warn_of_small_hands(program, board, &settings->lineup.roster);
    Buffer file = {0};
    session_play(program, settings, history, &file,
                 is_small ? "This is a small board, so the hands are small too.\n" : "");
    buffer_free(&file);
    history_destroy(history);
}

static void resume(Program *program, const Settings *settings)
{
    Error error;
    Buffer autosave = {0};
    Buffer file = {0};
    History *history = NULL;
    if (!settings->continues) {
        buffer_add(&file, settings->resume);
        history = store_load(settings->resume, &error);
    } else if (store_find_autosave(&autosave, &error)) {
        history = store_load(buffer_text(&autosave), &error);
    }
    if (history == NULL) {
        program_report(program, &error);
    } else if (session_play(program, settings, history, &file, "Welcome back!\n") &&
               settings->continues && !file_is_same(buffer_text(&autosave), buffer_text(&file))) {
        /* The game is over or has a newer file, so --continue must not find this one again. */
        remove(buffer_text(&autosave));
    }
    history_destroy(history);
    buffer_free(&file);
    buffer_free(&autosave);
}

int main(int argc, char **argv)
{
    Program program;
    program_start(&program, "scrabble", help_text, argc, argv);
    Settings settings = settings_read(&program);
    const char *board_name = settings.board != NULL ? settings.board : BUILT_IN_BOARD_DEFAULT;
    WordBoard board;
    Error error;
    if (settings.resume != NULL || settings.continues) {
        resume(&program, &settings);
    } else if (!wordboard_load_named(board_name, &board, &error)) {
        program_report(&program, &error);
    } else if (settings.games > 0) {
        play_match(&program, &settings, &board);
    } else if (settings.lineup.roster.count > 0 || settings_ask(&program, &settings, &board)) {
        start(&program, &settings, &board);
    }
    return program_finish(&program);
}
