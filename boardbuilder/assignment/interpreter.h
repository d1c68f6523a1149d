/* The CommandInterpreter: the board and the dictionary that the commands act on, the ways in which
 * they talk to the user, and the questions that keep work from being lost.
 *
 * Start from `{.program = &program}` and end with interpreter_free. */
#ifndef BOARDBUILDER_INTERPRETER_H
#define BOARDBUILDER_INTERPRETER_H

#include "board/program.h"
#include "board/wordboard.h"
#include "dictionary.h"

#define DICTIONARY_PROMPT "Dictionary file (Enter for the built-in one): "
#define HOW_TO_START "Start with 'new 15x15' or 'import FILE'. Type 'help' for the commands."
#define HOW_TO_WRITE_A_PLACE                                                                       \
    "A place such as 'Bd H' is row B, column d, and H (across) or V (down)."

typedef struct {
    Program *program; /* borrowed */
    Dictionary dictionary;
    bool has_board;
    WordBoard board;
    Grid saved;   /* the board's letters when it was last made, imported or exported */
    Buffer path;  /* the board's own file, or "" while it has none */
    char *answer; /* the last line that interpreter_ask read */
    bool is_over; /* after `exit`, or when the input has ended */
} CommandInterpreter;

void interpreter_free(CommandInterpreter *interpreter);

/* Prints the prompt and reads a line, which is valid until the next call. When the input ends, it
 * returns NULL and the interpreter is over. */
char *interpreter_ask(CommandInterpreter *interpreter, const char *prompt);

/* Prints a line that may quote the user, with any control characters made harmless. */
void interpreter_say(CommandInterpreter *interpreter, const char *format, ...) BOARD_PRINTF(2);

/* Tells why something was not done, as in "Cannot add: CAT is already on the board". */
void interpreter_refuse(CommandInterpreter *interpreter, const char *action, const Error *error);

/* Tells how many words were loaded from `path`, which is "" for the built-in dictionary. */
void interpreter_tell_dictionary(CommandInterpreter *interpreter, const char *path);

/* Is there a board? If not, it tells the user how to get one. */
bool interpreter_require_board(CommandInterpreter *interpreter);

/* These three drop the current board, but ask first if it has unsaved changes, and do nothing after
 * a no. `path` is the new board's file, or "". */
bool interpreter_replace_board(CommandInterpreter *interpreter, const WordBoard *board,
                               const char *path);
void interpreter_delete_board(CommandInterpreter *interpreter);
void interpreter_exit(CommandInterpreter *interpreter);

/* May the board be exported to this file? It asks before any but the board's own is overwritten. */
bool interpreter_may_write(CommandInterpreter *interpreter, const char *path);

/* Notes that the board, as it is now, is what this file holds. */
void interpreter_mark_saved(CommandInterpreter *interpreter, const char *path);

bool interpreter_has_unsaved_work(const CommandInterpreter *interpreter);

/* For when the input has ended, and there is nobody left to ask. */
void interpreter_warn_of_unsaved_work(CommandInterpreter *interpreter);

#endif
