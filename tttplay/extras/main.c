/* tttplay with its extras: the line game, or else the full-screen forms. */

#include "forms/forms.h"
#include "help_text.h"
#include "line_game.h"

static const char *read_text(Program *program, const char *option)
{
    const char *text = options_text(&program->options, option, NULL);
    if (text != NULL && *text == '\0') {
        program_misused(program, "%s needs a value", option);
    }
    return text;
}

int main(int argc, char **argv)
{
    Program program;
    program_start(&program, "tttplay", help_text, argc, argv);
    Options *options = &program.options;
    const bool ui = options_flag(options, "--ui");
    const bool coin = options_flag(options, "--coin");
    const Level level = (Level)options_choice(options, "--level", LEVEL_CHOICES, LEVEL_RANDOM);
    const MarkerChoice marker =
        (MarkerChoice)options_choice(options, "--marker", "x|o|ask", MARKER_X);
    const char *record_path = read_text(&program, "--record");
    const char *scores_path = read_text(&program, "--scores");
    const char *name = read_text(&program, "--name");
    program_expect_operands(&program, 0, 0, "");

    if (ui && (coin || marker == MARKER_ASK || record_path != NULL)) {
        program_misused(&program, "--coin, --marker ask and --record do not go with --ui");
    }
    if (!ui && (scores_path != NULL || name != NULL)) {
        program_misused(&program, "--scores and --name need --ui");
    }
    if (ui) {
        const FormsSettings settings = {marker == MARKER_O ? 'O' : 'X', level, name, scores_path};
        forms_run(&program, settings);
    } else {
        const LineSettings settings = {coin, marker, level};
        line_game_run(&program, settings, record_path);
    }
    return program_finish(&program);
}
