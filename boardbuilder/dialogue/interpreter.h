/* The command interpreter: it reads the editor's commands, and hands each to its function. */
#ifndef BOARDBUILDER_INTERPRETER_H
#define BOARDBUILDER_INTERPRETER_H

#include "dialogue/session.h"

/* Does one line, which it cuts up. A line that is no command gets advice. */
void interpreter_execute(Session *session, char *line);

/* Asks for a dictionary if the session has none, and then for commands until it is over. */
void interpreter_run(Session *session);

#endif
