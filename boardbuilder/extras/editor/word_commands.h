/* The editor's commands that work on the board's words. */
#ifndef BOARDBUILDER_WORD_COMMANDS_H
#define BOARDBUILDER_WORD_COMMANDS_H

#include "editor/editor.h"

/* Each may cut up its arguments, and there must be a board. */
void editor_add(Editor *editor, char *arguments);
void editor_add_any_word(Editor *editor, char *arguments);
void editor_remove(Editor *editor, char *arguments);
void editor_suggest(Editor *editor, char *arguments);
void editor_resize(Editor *editor, char *arguments);
void editor_fill(Editor *editor);
void editor_list_words(Editor *editor);

#endif
