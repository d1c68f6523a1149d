/* The board that is being worked on, and the questions that keep that work from being lost.
 *
 * Start from `{0}`, set `program`, and end with workspace_free. */
#ifndef BOARDBUILDER_WORKSPACE_H
#define BOARDBUILDER_WORKSPACE_H

#include "board/program.h"
#include "board/wordboard.h"

typedef struct {
    Program *program; /* main's, for asking questions and reporting failures */
    bool has_board;
    WordBoard board;
    Grid saved;   /* the board's letters when it was last made, imported or exported */
    Buffer path;  /* the board's own file, or "" while it has none */
    bool is_over; /* after `exit`, or when the input has ended */
} Workspace;

void workspace_free(Workspace *workspace);

/* Prints the prompt and reads a line, which lasts until the next question of any kind. When the
 * input has ended, it returns NULL and sets is_over. */
char *workspace_ask(Workspace *workspace, const char *prompt);

/* Is there a board? If not, it tells the user how to get one. */
bool workspace_require_board(const Workspace *workspace);

/* These three drop the current board, but ask first if it has unsaved changes, and do nothing after
 * a no. `path` is the new board's file, or "". */
bool workspace_replace_board(Workspace *workspace, const WordBoard *board, const char *path);
void workspace_delete_board(Workspace *workspace);
void workspace_exit(Workspace *workspace);

/* Would an export to this path replace a file that is not the board's own? */
bool workspace_would_overwrite(const Workspace *workspace, const char *path);

/* Asks "Overwrite it?", and is true after a yes. */
bool workspace_confirm_overwrite(Workspace *workspace);

/* Notes that the board, as it is now, is what this file holds. */
void workspace_mark_saved(Workspace *workspace, const char *path);

bool workspace_has_unsaved_work(const Workspace *workspace);

/* For when the input has ended, and there is nobody left to ask. */
void workspace_warn_of_unsaved_work(const Workspace *workspace);

#endif
