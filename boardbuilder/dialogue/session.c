#include "dialogue/session.h"

#include "board/escape.h"
#include "board/prompt.h"
#include "view/drawing.h"

bool session_init(Session *session, Program *program, int effort, Error *error)
{
    *session = (Session){
        .program = program,
        .history = history_create(),
        .random = random_from_seed(program->seed),
        .effort = effort,
    };
    return session->history != NULL || error_no_memory(error);
}

void session_free(Session *session)
{
    dictionary_free(&session->dictionary);
    history_destroy(session->history);
    buffer_free(&session->path);
}

void session_say(Session *session, const char *format, ...)
{
    Buffer raw = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&raw, format, arguments);
    va_end(arguments);

    Buffer line = {.failed = raw.failed};
    escape_terminal(&line, buffer_text(&raw));
    buffer_end_line(&line);
    program_print_and_free(session->program, &line);
    buffer_free(&raw);
}

void session_refuse(Session *session, const char *action, const Error *error)
{
    Buffer line = {0};
    buffer_printf(&line, "Cannot %s: ", action);
    error_describe(&line, error);
    buffer_add(&line, ".\n");
    program_print_and_free(session->program, &line);
}

void session_show(Session *session, const Grid *before)
{
    const WordBoard *board = history_board(session->history);
    Buffer text = {0};
    drawing_add_board(&text, board, before, session->program->color);
    drawing_add_summary(&text, board);
    buffer_end_line(&text);
    program_print_and_free(session->program, &text);
}

char *session_ask(Session *session, const char *prompt)
{
    char *answer = prompt_ask(session->program, "%s", prompt);
    session->is_over = answer == NULL;
    return answer;
}

char *session_argument(Session *session, char *argument, const char *prompt)
{
    char *answer = argument != NULL && *argument != '\0' ? argument : session_ask(session, prompt);
    if (answer != NULL && *answer == '\0') {
        session_say(session, "Cancelled.");
        return NULL;
    }
    return answer;
}

bool session_confirm(Session *session, const char *question)
{
    const Answer answer = prompt_confirm(session->program, question);
    session->is_over = answer == ANSWER_NONE;
    if (answer == ANSWER_NO) {
        session_say(session, "Cancelled.");
    }
    return answer == ANSWER_YES;
}

const WordBoard *session_board(Session *session)
{
    const WordBoard *board = history_board(session->history);
    if (board == NULL) {
        session_say(session, "There is no board yet. Start one with 'new 15x15' or 'import FILE'.");
    }
    return board;
}
