/* boardbuilder: makes the boards that Scrabble Junior is played on. */

#include "commands.h"

static const char HELP[] = "Usage: boardbuilder\n"
                           "\n"
                           "Makes the boards that scrabble plays on. It asks for a dictionary and\n"
                           "then for commands: type 'help' to see them.\n";

int main(int argc, char **argv)
{
    Program program;
    program_start(&program, "boardbuilder", HELP, argc, argv);
    program_expect_operands(&program, 0, 0, "");

    CommandInterpreter interpreter = {.program = &program};
    commands_choose_dictionary(&interpreter);
    while (!interpreter.is_over) {
        char *line = interpreter_ask(&interpreter, "> ");
        if (line != NULL) {
            commands_execute(&interpreter, line);
        }
    }
    interpreter_warn_of_unsaved_work(&interpreter);
    interpreter_free(&interpreter);
    return program_finish(&program);
}
