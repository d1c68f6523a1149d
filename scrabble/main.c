/* scrabble: Scrabble Junior for two to four people and bots. */

#include "board/wordboard_built_in.h"
#include "dialogue/setup.h"
#include "dialogue/sitting.h"
#include "help_text.h"

static void start_anew(Program *program, const Settings *settings)
{
    WordBoard board;
    Roster roster = settings->roster;
    Error error;
    if (!wordboard_load_named(settings->board != NULL ? settings->board : BUILT_IN_BOARD_DEFAULT,
                              &board, &error)) {
        program_report(program, &error);
    } else if (settings->games > 0) {
        sitting_play_match(program, settings, &board);
    } else if (roster.count > 0 || setup_ask_all(program, settings, &board, &roster)) {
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
