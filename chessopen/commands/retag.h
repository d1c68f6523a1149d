/* chessopen detect --format pgn. */
#ifndef CHESSOPEN_RETAG_H
#define CHESSOPEN_RETAG_H

#include "commands/session.h"

/* Prints the session's files with each game's ECO and Opening tags set. Every other byte stays as
 * it is, except that control characters do not reach a terminal. */
void retag_files(Session *session);

#endif
