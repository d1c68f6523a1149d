/* The editor's commands that start, open, save and print boards, and load dictionaries. */
#ifndef BOARDBUILDER_FILE_COMMANDS_H
#define BOARDBUILDER_FILE_COMMANDS_H

#include "editor/editor.h"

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
