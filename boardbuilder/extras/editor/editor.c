#include "editor/editor.h"

#include <stdio.h>
#include <stdlib.h>

#include "assignment/board.h"
#include "board/escape.h"
#include "letters.h"

enum { RING_SIZE = EDITOR_MAX_UNDOS + 1 };

bool editor_init(Editor *editor, Program *program, EditorSettings settings, Error *error)
{
    *editor = (Editor){
        .work.program = program,
        .settings = settings,
        .history.ring = calloc(RING_SIZE, sizeof(WordBoard)),
        .random = random_from_seed(program->seed),
    };
    if (editor->history.ring == NULL) {
        return error_no_memory(error);
    }
    return true;
}

void editor_free(Editor *editor)
{
    workspace_free(&editor->work);
    vocabulary_free(&editor->dictionary);
    free(editor->history.ring);
    buffer_free(&editor->typed_path);
}

void editor_say(Editor *editor, const char *format, ...)
{
    Buffer raw = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&raw, format, arguments);
    va_end(arguments);

    Buffer line = {.failed = raw.failed};
    escape_terminal(&line, buffer_text(&raw));
    buffer_end_line(&line);
    program_print_and_free(editor->work.program, &line);
    buffer_free(&raw);
}

void editor_refuse(Editor *editor, const char *action, const Error *error)
{
    Buffer line = {0};
    buffer_printf(&line, "Cannot %s: ", action);
    error_describe(&line, error);
    buffer_add(&line, ".\n");
    program_print_and_free(editor->work.program, &line);
}

char *editor_argument(Editor *editor, char *argument, const char *prompt)
{
    const bool is_given = argument != NULL && *argument != '\0';
    char *answer = is_given ? argument : workspace_ask(&editor->work, prompt);
    if (answer != NULL && *answer == '\0') {
        puts("Cancelled.");
        return NULL;
    }
    return answer;
}

void editor_show_board(Editor *editor)
{
    Workspace *work = &editor->work;
    const Grid before = work->board.letters;
    work->board = editor->history.ring[editor->history.current % RING_SIZE];
    Buffer text = {0};
    letters_draw(&text, &work->board.letters, &before, work->program->color);
    board_summarize(&text, &work->board);
    buffer_end_line(&text);
    program_print_and_free(work->program, &text);
}

void editor_change_board(Editor *editor, const WordBoard *board)
{
    History *history = &editor->history;
    history->newest = ++history->current;
    history->ring[history->current % RING_SIZE] = *board;
    if (history->current - history->oldest > EDITOR_MAX_UNDOS) {
        history->oldest++;
    }
    editor_show_board(editor);
}

bool editor_replace_board(Editor *editor, const WordBoard *board, const char *path)
{
    if (!workspace_replace_board(&editor->work, board, path)) {
        return false;
    }
    editor->history = (History){.ring = editor->history.ring};
    editor->history.ring[0] = *board;
    editor_show_board(editor);
    return true;
}
