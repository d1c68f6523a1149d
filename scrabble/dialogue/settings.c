#include "dialogue/settings.h"

enum { USUAL_DELAY = 900, MAX_DELAY = 60000, MAX_GAMES = 1000000 };

static void check_combination(const Settings *settings, Program *program)
{
    const bool describes_new_game = settings->board != NULL || settings->roster.count > 0 ||
                                    settings->first != NULL || settings->games > 0;
    if (settings->resume != NULL && settings->continues) {
        program_misused(program, "give --resume or --continue, not both");
    }
    if ((settings->resume != NULL || settings->continues) && describes_new_game) {
        program_misused(program, "a saved game has its own board and players, so it takes no "
                                 "BOARD, --players, --first or --games");
    }
    if (settings->games > 0 &&
        (settings->roster.count == 0 || roster_has_person(&settings->roster))) {
        program_misused(program, "--games needs bots alone, as in --players \"Bot,Bot2:easy\"");
    }
}

Settings settings_read(Program *program)
{
    Options *options = &program->options;
    Settings settings = {0};
    const char *players = options_text(options, "--players", NULL);
    settings.first = options_text(options, "--first", NULL);
    settings.resume = options_text(options, "--resume", NULL);
    settings.continues = options_flag(options, "--continue");
    settings.assist = options_flag(options, "--assist");
    settings.delay = (int)options_number(options, "--delay", 0, MAX_DELAY, USUAL_DELAY);
    settings.games = (int)options_number(options, "--games", 1, MAX_GAMES, 0);
    program_expect_operands(program, 0, 1, "the BOARD");
    settings.board = options->count > 0 ? options->words[0] : NULL;
    if (players != NULL) {
        Error error;
        if (!roster_parse(&settings.roster, players, &error)) {
            program_misused(program, "--players: %s", error.message);
        }
        settings_apply_first(&settings, program, &settings.roster);
    }
    check_combination(&settings, program);
    return settings;
}

void settings_apply_first(const Settings *settings, Program *program, Roster *roster)
{
    Error error;
    if (settings->first != NULL &&
        !roster_choose_first(roster, settings->first, program->seed, &error)) {
        program_misused(program, "--first: %s", error.message);
    }
}
