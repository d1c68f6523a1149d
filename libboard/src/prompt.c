#include "board/prompt.h"

#include <stdio.h>

#include "board/escape.h"
#include "board/terminal.h"
#include "board/text.h"

static ReadStatus read_answer(Program *program, char **answer, Error *error)
{
    if (program->answers == NULL) {
        program->answers = reader_from_input(input_from_stdin(error), error);
    }
    return program->answers != NULL ? reader_next(program->answers, answer, error) : READ_FAILED;
}

/* A terminal shows the answer and its Enter by itself. Anywhere else it falls to us. */
static void end_prompt_line(Program *program, const char *answer)
{
    if (terminal_is_attached(stdin) && terminal_is_attached(stdout)) {
        return;
    }
    Buffer line = {0};
    escape_terminal(&line, program->echo ? answer : "");
    buffer_add_char(&line, '\n');
    program_print_and_free(program, &line);
}

char *prompt_ask(Program *program, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    if (!program_flush(program)) {
        return NULL;
    }
    char *answer = NULL;
    Error error;
    const ReadStatus status = read_answer(program, &answer, &error);
    if (status == READ_OK) {
        answer = text_trim(answer);
        end_prompt_line(program, answer);
        return answer;
    }
    putchar('\n');
    if (status == READ_FAILED) {
        program->answers_failed = true;
        program_report(program, &error);
    }
    return NULL;
}

void prompt_report_end(Program *program, const char *when)
{
    if (!program->answers_failed && program_flush(program) && !terminal_was_interrupted()) {
        program_fail(program, "the input ended %s", when);
    }
}

Answer prompt_confirm(Program *program, const char *question)
{
    const char *answer = NULL;
    while ((answer = prompt_ask(program, "%s (y/n) ", question)) != NULL) {
        if (text_is_one_of(answer, "y|yes")) {
            return ANSWER_YES;
        }
        if (text_is_one_of(answer, "n|no")) {
            return ANSWER_NO;
        }
        puts("Please answer y or n.");
    }
    return ANSWER_NONE;
}
