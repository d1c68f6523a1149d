#include "settings.h"

static const char *read_text(Program *program, const char *option)
{
    const char *text = options_text(&program->options, option, NULL);
    if (text != NULL && *text == '\0') {
        program_misused(program, "%s needs a value", option);
    }
    return text;
}

Settings settings_read(Program *program)
{
    Options *options = &program->options;
    Settings settings;
    settings.ui = options_flag(options, "--ui");
    settings.coin = options_flag(options, "--coin");
    settings.level = (Level)options_choice(options, "--level", LEVEL_CHOICES, LEVEL_RANDOM);
    settings.marker = (MarkerChoice)options_choice(options, "--marker", "x|o|ask", MARKER_X);
    settings.record_path = read_text(program, "--record");
    settings.scores_path = read_text(program, "--scores");
    settings.player_name = read_text(program, "--name");
    program_expect_operands(program, 0, 0, "");

    if (settings.ui &&
        (settings.coin || settings.marker == MARKER_ASK || settings.record_path != NULL)) {
        program_misused(program, "--coin, --marker ask and --record do not go with --ui");
    }
    if (!settings.ui && (settings.scores_path != NULL || settings.player_name != NULL)) {
        program_misused(program, "--scores and --name need --ui");
    }
    return settings;
}
