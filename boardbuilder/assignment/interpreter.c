#include "interpreter.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/escape.h"
#include "board/file.h"
#include "board/prompt.h"
#include "board/text.h"

void interpreter_free(CommandInterpreter *interpreter)
{
    dictionary_free(&interpreter->dictionary);
    buffer_free(&interpreter->path);
    free(interpreter->answer);
}

char *interpreter_ask(CommandInterpreter *interpreter, const char *prompt)
{
    const char *line = prompt_ask(interpreter->program, "%s", prompt);
    /* The next prompt reuses that memory, and a command that asks "(y/n)" still needs its line. */
    free(interpreter->answer);
    interpreter->answer = line != NULL ? text_copy(line) : NULL;
    if (line != NULL && interpreter->answer == NULL) {
        program_fail(interpreter->program, "out of memory");
    }
    interpreter->is_over = interpreter->answer == NULL;
    return interpreter->answer;
}

void interpreter_say(CommandInterpreter *interpreter, const char *format, ...)
{
    Buffer raw = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&raw, format, arguments);
    va_end(arguments);

    Buffer line = {.failed = raw.failed};
    escape_terminal(&line, buffer_text(&raw));
    buffer_end_line(&line);
    program_print_and_free(interpreter->program, &line);
    buffer_free(&raw);
}

void interpreter_refuse(CommandInterpreter *interpreter, const char *action, const Error *error)
{
    Buffer line = {0};
    buffer_printf(&line, "Cannot %s: ", action);
    error_describe(&line, error);
    buffer_add(&line, ".\n");
    program_print_and_free(interpreter->program, &line);
}

void interpreter_tell_dictionary(CommandInterpreter *interpreter, const char *path)
{
    const size_t count = interpreter->dictionary.count;
    interpreter_say(interpreter, "Loaded %zu word%s from %s.", count, text_plural(count),
                    *path != '\0' ? path : "the built-in dictionary");
}

bool interpreter_require_board(CommandInterpreter *interpreter)
{
    if (!interpreter->has_board) {
        puts("There is no board yet. Start one with 'new 15x15' or 'import FILE'.");
    }
    return interpreter->has_board;
}

/* The end of the input counts as a no. */
static bool confirm(CommandInterpreter *interpreter, const char *question)
{
    const Answer answer = prompt_confirm(interpreter->program, question);
    interpreter->is_over = answer == ANSWER_NONE;
    if (answer == ANSWER_NO) {
        puts("Cancelled.");
    }
    return answer == ANSWER_YES;
}

static bool may_drop_board(CommandInterpreter *interpreter)
{
    return !interpreter_has_unsaved_work(interpreter) ||
           confirm(interpreter, "The board has unsaved changes. Discard them?");
}

bool interpreter_replace_board(CommandInterpreter *interpreter, const WordBoard *board,
                               const char *path)
{
    if (!may_drop_board(interpreter)) {
        return false;
    }
    interpreter->board = *board;
    interpreter->has_board = true;
    interpreter_mark_saved(interpreter, path);
    return true;
}

void interpreter_delete_board(CommandInterpreter *interpreter)
{
    if (interpreter_require_board(interpreter) && may_drop_board(interpreter)) {
        interpreter->has_board = false;
        puts("Deleted the board. No file was changed.");
    }
}

void interpreter_exit(CommandInterpreter *interpreter)
{
    if (may_drop_board(interpreter)) {
        interpreter->has_board = false; /* so that main does not warn of unsaved work */
        interpreter->is_over = true;
    }
}

bool interpreter_may_write(CommandInterpreter *interpreter, const char *path)
{
    if (!file_has_contents(path) || file_is_same(path, buffer_text(&interpreter->path))) {
        return true;
    }
    interpreter_say(interpreter, "%s already exists.", path);
    const bool is_allowed = confirm(interpreter, "Overwrite it?");
    if (interpreter->is_over) {
        prompt_report_end(interpreter->program, "before a y or n, so nothing was exported");
    }
    return is_allowed;
}

void interpreter_mark_saved(CommandInterpreter *interpreter, const char *path)
{
    interpreter->saved = interpreter->board.letters;
    buffer_truncate(&interpreter->path, 0);
    buffer_add(&interpreter->path, path);
}

/* Every run of letters on a board is a word, so the same letters mean the same words. */
bool interpreter_has_unsaved_work(const CommandInterpreter *interpreter)
{
    return interpreter->has_board &&
           memcmp(&interpreter->board.letters, &interpreter->saved, sizeof(Grid)) != 0;
}

void interpreter_warn_of_unsaved_work(CommandInterpreter *interpreter)
{
    if (interpreter_has_unsaved_work(interpreter)) {
        Error warning;
        error_set(&warning, "the input ended, and the board's unsaved changes were not exported");
        program_warn(interpreter->program, &warning);
    }
}
