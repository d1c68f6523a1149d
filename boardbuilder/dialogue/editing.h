/* The commands that work on the board's words. Each takes the rest of its line, which it may cut
 * up, asks for what is missing, and replies. */
#ifndef BOARDBUILDER_EDITING_H
#define BOARDBUILDER_EDITING_H

#include "dialogue/session.h"

void editing_add(Session *session, char *arguments);
void editing_remove(Session *session, char *arguments);
void editing_suggest(Session *session, char *arguments);

/* These take no arguments. */
void editing_fill(Session *session);
void editing_undo(Session *session);
void editing_redo(Session *session);
void editing_show(Session *session);
void editing_list_words(Session *session);

#endif
