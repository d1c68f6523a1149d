#include "dialogue/filing.h"

#include <string.h>

#include "board/file.h"
#include "board/prompt.h"
#include "board/text.h"
#include "board/wordboard_file.h"
#include "dialogue/loading.h"
#include "view/drawing.h"

#define RESCUE_NAME "unsaved.txt"

static bool may_drop_board(Session *session)
{
    return !history_has_unsaved_work(session->history) ||
           session_confirm(session, "The board has unsaved changes. Discard them?");
}

static void set_path(Session *session, const char *path)
{
    buffer_truncate(&session->path, 0);
    buffer_add(&session->path, path);
}

/* Runs a command on its file. The path is copied, because a question would overwrite the line. */
static void with_path(Session *session, char *arguments, const char *prompt,
                      void (*command)(Session *, const char *))
{
    char *answer = session_argument(session, arguments, prompt);
    if (answer == NULL) {
        return;
    }
    Buffer path = {0};
    file_typed_path(&path, answer);
    if (path.failed) {
        program_fail(session->program, "out of memory");
    } else {
        command(session, buffer_text(&path));
    }
    buffer_free(&path);
}

void filing_new(Session *session, char *arguments)
{
    const char *size =
        session_argument(session, arguments, "Size (rows x columns, such as 15x15): ");
    if (size == NULL) {
        return;
    }
    WordBoard board;
    Error error;
    if (!wordboard_parse_size(size, &board, &error)) {
        session_refuse(session, "make the board", &error);
    } else if (may_drop_board(session)) {
        history_restart(session->history, &board);
        set_path(session, "");
        session_show(session, NULL);
    }
}

bool filing_open_board(Session *session, const char *path, Error *error)
{
    WordBoard board;
    if (!wordboard_load(path, &board, error)) {
        return false;
    }
    if (may_drop_board(session)) {
        history_restart(session->history, &board);
        set_path(session, path);
        session_show(session, NULL);
        session_say(session, "Imported %s.", path);
    }
    return true;
}

static void import_from(Session *session, const char *path)
{
    Error error;
    if (!filing_open_board(session, path, &error)) {
        session_refuse(session, "import", &error);
    }
}

void filing_import(Session *session, char *arguments)
{
    with_path(session, arguments, "Board file to import: ", import_from);
}

static bool save_board(const Session *session, const char *path, Error *error)
{
    Buffer text = {0};
    drawing_add_file(&text, history_board(session->history));
    const bool saved = file_save(path, &text, error);
    buffer_free(&text);
    return saved;
}

static bool may_write(Session *session, const char *path)
{
    if (!file_has_contents(path) || file_is_same(path, buffer_text(&session->path))) {
        return true;
    }
    session_say(session, "%s already exists.", path);
    const bool is_allowed = session_confirm(session, "Overwrite it?");
    if (session->is_over) {
        prompt_report_end(session->program, "before a y or n, so nothing was exported");
    }
    return is_allowed;
}

static void export_to(Session *session, const char *path)
{
    if (!may_write(session, path)) {
        return;
    }
    Error error;
    if (!save_board(session, path, &error)) {
        program_report(session->program, &error);
        session_say(session, "The board was not saved. It is still here: try another file.");
        return;
    }
    history_mark_saved(session->history);
    set_path(session, path);
    const bool is_draft = history_board(session->history)->word_count == 0;
    session_say(session, "Exported %s%s.", path,
                is_draft ? " as a draft, with no words to play" : "");
}

void filing_export(Session *session, char *arguments)
{
    if (session_board(session) != NULL) {
        with_path(session, arguments, "File to export to: ", export_to);
    }
}

bool filing_open_dictionary(Session *session, const char *path, Error *error)
{
    if (!loading_replace_dictionary(session->program, path, &session->dictionary, error)) {
        return false;
    }
    const size_t count = session->dictionary.count;
    session_say(session, "Loaded %zu word%s from %s.", count, text_plural(count),
                path != NULL ? path : "the built-in dictionary");
    return true;
}

void filing_choose_dictionary(Session *session, const char *answer)
{
    Buffer path = {0};
    file_typed_path(&path, answer);
    Error error;
    if (!filing_open_dictionary(session, *answer != '\0' ? buffer_text(&path) : NULL, &error)) {
        session_refuse(session, "load the dictionary", &error);
    }
    buffer_free(&path);
}

void filing_dict(Session *session, char *arguments)
{
    char *answer = *arguments != '\0' ? arguments : session_ask(session, FILING_DICTIONARY_PROMPT);
    if (answer != NULL) {
        filing_choose_dictionary(session, answer);
    }
}

void filing_delete(Session *session)
{
    if (session_board(session) != NULL && may_drop_board(session)) {
        history_restart(session->history, NULL);
        session_say(session, "Deleted the board. No file was changed.");
    }
}

void filing_exit(Session *session)
{
    if (may_drop_board(session)) {
        history_restart(session->history, NULL);
        session->is_over = true;
    }
}

/* The first free name of unsaved.txt, unsaved-2.txt and so on: an earlier rescue is work too. */
static bool find_rescue_path(Buffer *path, const char *program, Error *error)
{
    if (!file_data_path(path, program, RESCUE_NAME, error)) {
        return false;
    }
    const size_t stem_length = path->length - strlen(".txt");
    for (int number = 2; !path->failed && file_exists(buffer_text(path)); number++) {
        buffer_truncate(path, stem_length);
        buffer_printf(path, "-%d.txt", number);
    }
    return !path->failed || error_no_memory(error);
}

void filing_mention_rescue(Session *session)
{
    Buffer path = {0};
    Error ignored;
    if (file_data_path(&path, session->program->name, RESCUE_NAME, &ignored) &&
        file_exists(buffer_text(&path))) {
        session_say(session, "An unsaved board from before is kept in %s", buffer_text(&path));
    }
    buffer_free(&path);
}

void filing_rescue(Session *session, bool keeps_copy)
{
    if (!history_has_unsaved_work(session->history)) {
        return;
    }
    Buffer path = {0};
    Error error;
    if (!keeps_copy) {
        error_set(&error, "the input ended, and the board's unsaved changes were not exported");
        program_warn(session->program, &error);
    } else if (find_rescue_path(&path, session->program->name, &error) &&
               save_board(session, buffer_text(&path), &error)) {
        session_say(session, "The unsaved board is kept in %s", buffer_text(&path));
    } else {
        program_report(session->program, &error);
    }
    buffer_free(&path);
}
