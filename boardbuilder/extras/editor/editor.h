/* The full editor: the assignment's CommandInterpreter, with more commands, undo, colour, and
 * questions for whatever a command leaves out. */
#ifndef BOARDBUILDER_EDITOR_H
#define BOARDBUILDER_EDITOR_H

#include "assignment/interpreter.h"
#include "board/random.h"
#include "sheet.h"
#include "wordlist.h"

enum { EDITOR_MAX_UNDOS = 500 };

/* The boards that undo and redo lead to. They are numbered as they come, and each takes the place
 * in the ring of one long past. */
typedef struct {
    WordBoard *ring;
    size_t oldest;
    size_t current;
    size_t newest;
} History;

/* What the command line says. */
typedef struct {
    int effort; /* of `fill` */
    ListOptions reading;
    SheetStyle style;
} EditorSettings;

typedef struct {
    CommandInterpreter core;
    EditorSettings settings;
    History history;
    Buffer typed_path; /* the last one asked for */
    Random random;
} Editor;

/* Starts with no dictionary and no board. Whether or not it fails, end with editor_free. */
bool editor_init(Editor *editor, Program *program, EditorSettings settings, Error *error);
void editor_free(Editor *editor);

/* Asks for a dictionary if there is none, and then for commands until the editor is over. */
void editor_run(Editor *editor);

/* Does one line, which it cuts up. A line that is no command gets advice. */
void editor_execute(Editor *editor, char *line);

/* The argument unless it is NULL or empty, or else the answer to the prompt. NULL when that is
 * empty too, which cancels the command. */
char *editor_argument(Editor *editor, char *argument, const char *prompt);

/* Each makes a board current and draws it. The first is a step that undo can take back. The second
 * starts afresh, as interpreter_replace_board does. */
void editor_change_board(Editor *editor, const WordBoard *board);
bool editor_replace_board(Editor *editor, const WordBoard *board, const char *path);

/* The commands in word_commands.c. Each may cut up its arguments, and there must be a board. */
void editor_add(Editor *editor, char *arguments);
void editor_add_any_word(Editor *editor, char *arguments);
void editor_remove(Editor *editor, char *arguments);
void editor_suggest(Editor *editor, char *arguments);
void editor_resize(Editor *editor, char *arguments);
void editor_fill(Editor *editor);
void editor_list_words(Editor *editor);

/* The commands in file_commands.c. */
void editor_new(Editor *editor, char *arguments);
void editor_import(Editor *editor, char *arguments);
void editor_export(Editor *editor, char *arguments);
void editor_print(Editor *editor, char *arguments);
void editor_dict(Editor *editor, char *arguments);

/* Each opens a file and replies, or else fails and changes nothing. A dictionary's path may be
 * NULL, for the built-in one. */
bool editor_open_dictionary(Editor *editor, const char *path, Error *error);
bool editor_open_board(Editor *editor, const char *path, Error *error);

/* Acts on an answer to DICTIONARY_PROMPT, and explains a failure. */
void editor_choose_dictionary(Editor *editor, const char *answer);

/* Keeps a copy of the board in the user's data folder, beside any earlier ones, and says where. */
void editor_rescue(Editor *editor);

/* Says where the latest such copies are: their own messages may have gone with their windows. */
void editor_mention_rescues(Editor *editor);

#endif
