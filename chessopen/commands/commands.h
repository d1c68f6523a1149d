/* The commands. Each takes the rest of the command line, and exits on wrong usage. */
#ifndef CHESSOPEN_COMMANDS_H
#define CHESSOPEN_COMMANDS_H

#include "commands/session.h"

void command_detect(Session *session);
void command_stats(Session *session);
void command_explore(Session *session);
void command_book(Session *session);
void command_check(Session *session);

#endif
