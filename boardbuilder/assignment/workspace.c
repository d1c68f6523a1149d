#include "workspace.h"

#include <stdio.h>
#include <string.h>

#include "board/file.h"
#include "board/prompt.h"

void workspace_free(Workspace *workspace)
{
    buffer_free(&workspace->path);
}

char *workspace_ask(Workspace *workspace, const char *prompt)
{
    char *line = prompt_ask(workspace->program, "%s", prompt);
    if (line == NULL) {
        workspace->is_over = true;
    }
    return line;
}

bool workspace_require_board(const Workspace *workspace)
{
    if (!workspace->has_board) {
        puts("There is no board yet. Start one with 'new 15x15' or 'import FILE'.");
    }
    return workspace->has_board;
}

/* The end of the input counts as a no. */
static bool confirm(Workspace *workspace, const char *question)
{
    const Answer answer = prompt_confirm(workspace->program, question);
    if (answer == ANSWER_NONE) {
        workspace->is_over = true;
    } else if (answer == ANSWER_NO) {
        puts("Cancelled.");
    }
    return answer == ANSWER_YES;
}

static bool may_drop_board(Workspace *workspace)
{
    if (!workspace_has_unsaved_work(workspace)) {
        return true;
    }
    return confirm(workspace, "The board has unsaved changes. Discard them?");
}

bool workspace_replace_board(Workspace *workspace, const WordBoard *board, const char *path)
{
    if (!may_drop_board(workspace)) {
        return false;
    }
    workspace->board = *board;
    workspace->has_board = true;
    workspace_mark_saved(workspace, path);
    return true;
}

void workspace_delete_board(Workspace *workspace)
{
    if (workspace_require_board(workspace) && may_drop_board(workspace)) {
        workspace->has_board = false;
        puts("Deleted the board. No file was changed.");
    }
}

void workspace_exit(Workspace *workspace)
{
    if (may_drop_board(workspace)) {
        workspace->has_board = false; /* so that no warning of unsaved work follows */
        workspace->is_over = true;
    }
}

bool workspace_would_overwrite(const Workspace *workspace, const char *path)
{
    return file_has_contents(path) && !file_is_same(path, buffer_text(&workspace->path));
}

bool workspace_confirm_overwrite(Workspace *workspace)
{
    const bool is_allowed = confirm(workspace, "Overwrite it?");
    if (workspace->is_over) {
        prompt_report_end(workspace->program, "before a y or n, so nothing was exported");
    }
    return is_allowed;
}

void workspace_mark_saved(Workspace *workspace, const char *path)
{
    workspace->saved = workspace->board.letters;
    buffer_truncate(&workspace->path, 0);
    buffer_add(&workspace->path, path);
}

/* Every run of letters on a board is a word, so the same letters mean the same words. */
bool workspace_has_unsaved_work(const Workspace *workspace)
{
    return workspace->has_board &&
           memcmp(&workspace->board.letters, &workspace->saved, sizeof(Grid)) != 0;
}

void workspace_warn_of_unsaved_work(const Workspace *workspace)
{
    if (workspace_has_unsaved_work(workspace)) {
        program_warn_that(workspace->program,
                          "the input ended, and the board's unsaved changes were not exported");
    }
}
