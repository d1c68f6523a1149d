/* boardbuilder: makes, checks and prints the boards that scrabble plays on. */

#include <stdio.h>

#include "board/terminal.h"
#include "dialogue/batch.h"
#include "dialogue/filing.h"
#include "dialogue/interpreter.h"
#include "generator/generate.h"
#include "help_text.h"

static void edit(Program *program)
{
    Options *options = &program->options;
    const char *list = options_text(options, "--dict", NULL);
    const int effort =
        (int)options_number(options, "--effort", 1, GENERATE_MAX_EFFORT, GENERATE_USUAL_EFFORT);
    program_expect_operands(program, 0, 1, "");

    /* A script can be run again, but what a person typed cannot. */
    const bool is_typed = terminal_is_attached(stdin);
    if (is_typed) {
        terminal_catch_interrupts();
    }
    Session session;
    Error error;
    if (session_init(&session, program, effort, &error) &&
        (list == NULL || filing_open_dictionary(&session, list, &error)) &&
        (options->count == 0 || filing_open_board(&session, options->words[0], &error))) {
        if (is_typed) {
            filing_mention_rescue(&session);
        }
        interpreter_run(&session);
        filing_rescue(&session, is_typed);
    } else {
        program_report(program, &error);
    }
    session_free(&session);
}

int main(int argc, char **argv)
{
    Program program;
    program_start(&program, "boardbuilder", help_text, argc, argv);
    if (options_command(&program.options, "check")) {
        batch_check(&program);
    } else if (options_command(&program.options, "generate")) {
        batch_generate(&program);
    } else if (options_command(&program.options, "print")) {
        batch_print(&program);
    } else {
        edit(&program);
    }
    return program_finish(&program);
}
