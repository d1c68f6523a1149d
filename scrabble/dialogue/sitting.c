#include "dialogue/sitting.h"

#include <string.h>

#include "board/escape.h"
#include "board/file.h"
#include "board/prompt.h"
#include "board/terminal.h"
#include "bots/match.h"
#include "dialogue/setup.h"
#include "dialogue/table.h"
#include "files/store.h"

static void print_with_path(Program *program, FILE *stream, const char *text, const Buffer *path)
{
    Buffer safe = {0};
    escape_terminal(&safe, buffer_text(path));
    program_flush(program);
    const char *quote = strchr(buffer_text(&safe), ' ') != NULL ? "\"" : "";
    fprintf(stream, "%s%s%s%s\n", text, quote, buffer_text(&safe), quote);
    buffer_free(&safe);
}

/* Makes sure that the game is in a file, which `file` then names, and says how to carry on. */
static bool put_away(Program *program, const Game *game, Buffer *file)
{
    Error error;
    if (!store_holds(buffer_text(file), game)) {
        const Autosave place = store_autosave(game, file, &error);
        if (place == AUTOSAVE_FAILED) {
            program_report(program, &error);
            return false;
        }
        if (place == AUTOSAVE_IN_DATA_FOLDER) {
            puts("The game is saved. To carry on: scrabble --continue");
            /* This path differs from one machine to the next, and stdout must not. */
            print_with_path(program, stderr, "scrabble: saved in ", file);
            return true;
        }
    }
    print_with_path(program, stdout, "The game is saved. To carry on: scrabble --resume ", file);
    return true;
}

/* `file` comes as the game's file, if it has one. False when the game could not be kept. */
static bool sit(Program *program, const Settings *settings, Game *game, Buffer *file,
                const char *greeting)
{
    terminal_catch_interrupts();
    Table table = {.program = program,
                   .game = game,
                   .file = file,
                   .assist = settings->assist,
                   .delay = settings->delay};
    const Ending ending = table_play(&table, greeting);
    if (ending == ENDING_FINISHED) {
        buffer_truncate(file, 0);
        return true;
    }
    if (ending == ENDING_CUT_OFF) {
        prompt_report_end(program, "in the middle of the game");
    }
    return put_away(program, game, file);
}

void sitting_start(Program *program, const Settings *settings, const WordBoard *board,
                   const Roster *roster)
{
    Error error;
    Game *game = game_create(board, roster, program->seed, &error);
    if (game == NULL) {
        program_report(program, &error);
        return;
    }
    /* On a terminal the game hides the warning on stderr, so it has to be said again. */
    const bool is_small = setup_warn_of_small_hands(program, board, roster);
    Buffer file = {0};
    sit(program, settings, game, &file,
        is_small ? "This is a small board, so the hands are small too.\n" : "");
    buffer_free(&file);
    game_destroy(game);
}

void sitting_resume(Program *program, const Settings *settings)
{
    Error error;
    Buffer autosave = {0};
    Buffer file = {0};
    Game *game = NULL;
    if (!settings->continues) {
        buffer_add(&file, settings->resume);
        game = store_load(settings->resume, &error);
    } else if (store_find_autosave(&autosave, &error)) {
        game = store_load(buffer_text(&autosave), &error);
    }
    if (game == NULL) {
        program_report(program, &error);
    } else if (sit(program, settings, game, &file, "Welcome back!\n") && settings->continues &&
               !file_is_same(buffer_text(&autosave), buffer_text(&file))) {
        /* The game is over or has a newer file, so --continue must not find this one again. */
        remove(buffer_text(&autosave));
    }
    game_destroy(game);
    buffer_free(&file);
    buffer_free(&autosave);
}

void sitting_play_match(Program *program, const Settings *settings, const WordBoard *board)
{
    setup_warn_of_small_hands(program, board, &settings->roster);
    Tally tallies[MAX_PLAYERS];
    Error error;
    if (!match_play(board, &settings->roster, program->seed, settings->games, tallies, &error)) {
        program_report(program, &error);
        return;
    }
    for (int seat = 0; seat < settings->roster.count; seat++) {
        printf("%s: %d wins, %d draws, %d losses\n", settings->roster.players[seat].name,
               tallies[seat].wins, tallies[seat].draws, tallies[seat].losses);
    }
}
