/* The editor's dialogue: reading a line, and finding the command that it names. */
#ifndef BOARDBUILDER_COMMANDS_H
#define BOARDBUILDER_COMMANDS_H

#include "editor/editor.h"

/* Asks for a dictionary if there is none, and then for commands until the editor is over. */
void commands_run(Editor *editor);

/* Does one line, which it cuts up. A line that is no command gets advice. */
void commands_execute(Editor *editor, char *line);

#endif
