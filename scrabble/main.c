/* scrabble: Scrabble Junior for two to four people and bots. */

#include <stdio.h>

#include "bots/match.h"
#include "dialogue/setup.h"
#include "dialogue/sitting.h"
#include "files/catalog.h"
#include "help_text.h"

static void run_match(Program *program, const Settings *settings, const WordBoard *board)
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

/* Asks for all that the command line left open. */
static bool ask(Program *program, const Settings *settings, WordBoard *board, Roster *roster)
{
    if (!setup_welcome(program) || (settings->board == NULL && !setup_ask_board(program, board)) ||
        !setup_ask_players(program, roster)) {
        return false;
    }
    settings_apply_first(settings, program, roster);
    return settings->first != NULL || setup_ask_first(program, roster);
}

static void start_anew(Program *program, const Settings *settings)
{
    WordBoard board;
    Roster roster = settings->roster;
    Error error;
    if (!catalog_load(settings->board != NULL ? settings->board : CATALOG_DEFAULT, &board,
                      &error)) {
        program_report(program, &error);
    } else if (settings->games > 0) {
        run_match(program, settings, &board);
    } else if (roster.count > 0 || ask(program, settings, &board, &roster)) {
        sitting_start(program, settings, &board, &roster);
    }
}

int main(int argc, char **argv)
{
    Program program;
    program_start(&program, "scrabble", help_text, argc, argv);
    const Settings settings = settings_read(&program);
    if (settings.resume != NULL || settings.continues) {
        sitting_resume(&program, &settings);
    } else {
        start_anew(&program, &settings);
    }
    return program_finish(&program);
}
