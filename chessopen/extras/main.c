/* chessopen: names the opening of a chess game. With no command it is the assignment's menu. */

#include "board/text.h"
#include "commands/commands.h"
#include "help_text.h"

enum { MOST_SLIPS = 2 };

typedef void Command(Session *session);

static Command *take_command(Program *program)
{
    Options *options = &program->options;
    static const struct {
        const char *name;
        Command *command;
    } commands[] = {
        {"detect", command_detect},         {"stats", command_stats},
        {"explore", command_explore},       {"book", command_book},
        {"check", command_check},           {"extract", command_extract},
        {"repertoire", command_repertoire},
    };
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        if (options_command(options, commands[i].name)) {
            return commands[i].command;
        }
    }
    for (size_t i = 0; i < sizeof commands / sizeof *commands && options->count > 0; i++) {
        if (options->words[0][0] != '-' &&
            text_distance(options->words[0], commands[i].name) <= MOST_SLIPS) {
            program_misused(program, "'%s' is not a command; did you mean %s?",
                            escape_excerpt(options->words[0]).text, commands[i].name);
        }
    }
    return command_menu;
}

int main(int argc, char **argv)
{
    Program program;
    program_start(&program, "chessopen", help_text, argc, argv);
    Session session;
    session_start(&session, &program);
    Command *command = take_command(&program);
    if (session.by_family && command != command_stats) {
        program_misused(&program, "--family is an option of stats only");
    }
    if ((session.keeps_tags || session.writes_ascii) && command != command_detect) {
        program_misused(&program, "--keep-tags and --ascii are options of detect only");
    }
    command(&session);
    session_finish(&session);
    return program_finish(&program);
}
