/* boardbuilder: makes the boards that Scrabble Junior is played on. */

#include "interpreter.h"

static const char HELP[] = "Usage: boardbuilder\n"
                           "\n"
                           "Makes the boards that scrabble plays on. It asks for a dictionary and\n"
                           "then for commands: type 'help' to see them.\n";

int main(int argc, char **argv)
{
    Program program;
    program_start(&program, "boardbuilder", HELP, argc, argv);
    program_expect_operands(&program, 0, 0, ""); /* no fewer than 0 arguments, and no more */

    CommandInterpreter interpreter = {0}; /* with no words and no board */
    interpreter.workspace.program = &program;
    interpreter_choose_dictionary(&interpreter);
    while (!interpreter.workspace.is_over) {
        char *line = workspace_ask(&interpreter.workspace, "> ");
        if (line != NULL) {
            interpreter_execute(&interpreter, line);
        }
    }
    workspace_warn_of_unsaved_work(&interpreter.workspace);

    workspace_free(&interpreter.workspace);
    dictionary_free(&interpreter.dictionary);
    return program_finish(&program);
}
