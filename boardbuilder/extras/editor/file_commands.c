/* The editor's commands that start, open and save boards and dictionaries. */

#include <stdio.h>

#include "assignment/board.h"
#include "board/file.h"
#include "board/wordboard_file.h"
#include "editor/editor.h"
#include "wordlist.h"

#define RESCUE_NAME "unsaved.txt"

/* As editor_argument, but for a path, which is valid until the next call. */
static const char *ask_for_path(Editor *editor, char *argument, const char *prompt)
{
    const char *answer = editor_argument(editor, argument, prompt);
    if (answer == NULL) {
        return NULL;
    }
    buffer_truncate(&editor->typed_path, 0);
    file_typed_path(&editor->typed_path, answer);
    if (editor->typed_path.failed) {
        program_fail(editor->core.program, "out of memory");
        return NULL;
    }
    return buffer_text(&editor->typed_path);
}

void editor_new(Editor *editor, char *arguments)
{
    const char *size = editor_argument(editor, arguments, "Size (rows x columns, such as 15x15): ");
    if (size == NULL) {
        return;
    }
    WordBoard board;
    Error error;
    if (!wordboard_parse_size(size, &board, &error)) {
        interpreter_refuse(&editor->core, "make the board", &error);
    } else {
        editor_replace_board(editor, &board, "");
    }
}

bool editor_open_board(Editor *editor, const char *path, Error *error)
{
    WordBoard board;
    if (!wordboard_load(path, &board, error)) {
        return false;
    }
    if (editor_replace_board(editor, &board, path)) {
        interpreter_say(&editor->core, "Imported %s.", path);
    }
    return true;
}

void editor_import(Editor *editor, char *arguments)
{
    const char *path = ask_for_path(editor, arguments, "Board file to import: ");
    Error error;
    if (path != NULL && !editor_open_board(editor, path, &error)) {
        interpreter_refuse(&editor->core, "import", &error);
    }
}

void editor_export(Editor *editor, char *arguments)
{
    const char *path = ask_for_path(editor, arguments, "File to export to: ");
    if (path == NULL || !interpreter_may_write(&editor->core, path)) {
        return;
    }
    Buffer text = {0};
    board_write_file(&text, &editor->core.board);
    Error error;
    if (!file_save(path, &text, &error)) {
        program_report(editor->core.program, &error);
        puts("The board was not saved. It is still here: try another file.");
    } else {
        interpreter_mark_saved(&editor->core, path);
        interpreter_say(&editor->core, "Exported %s%s.", path,
                        editor->core.board.word_count == 0 ? " as a draft, with no words to play"
                                                           : "");
    }
    buffer_free(&text);
}

bool editor_open_dictionary(Editor *editor, const char *path, Error *error)
{
    if (!wordlist_replace(editor->core.program, path, &editor->core.dictionary, error)) {
        return false;
    }
    interpreter_tell_dictionary(&editor->core, path != NULL ? path : "");
    return true;
}

void editor_choose_dictionary(Editor *editor, char *answer)
{
    const char *path = *answer != '\0' ? ask_for_path(editor, answer, DICTIONARY_PROMPT) : NULL;
    Error error;
    if (!editor_open_dictionary(editor, path, &error)) {
        interpreter_refuse(&editor->core, "load the dictionary", &error);
    }
}

void editor_dict(Editor *editor, char *arguments)
{
    char *answer =
        *arguments != '\0' ? arguments : interpreter_ask(&editor->core, DICTIONARY_PROMPT);
    if (answer != NULL) {
        editor_choose_dictionary(editor, answer);
    }
}

void editor_mention_rescue(Editor *editor)
{
    Buffer path = {0};
    Error ignored;
    if (file_data_path(&path, editor->core.program->name, RESCUE_NAME, &ignored) &&
        file_exists(buffer_text(&path))) {
        interpreter_say(&editor->core, "An unsaved board from before is kept in %s",
                        buffer_text(&path));
    }
    buffer_free(&path);
}

void editor_rescue(Editor *editor)
{
    Buffer text = {0};
    board_write_file(&text, &editor->core.board);
    Buffer path = {0};
    Error error;
    if (file_data_path(&path, editor->core.program->name, RESCUE_NAME, &error) &&
        file_save_new(&path, &text, &error)) {
        interpreter_say(&editor->core, "The unsaved board is kept in %s", buffer_text(&path));
    } else {
        program_report(editor->core.program, &error);
    }
    buffer_free(&path);
    buffer_free(&text);
}
