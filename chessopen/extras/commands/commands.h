/* The commands. Each takes the rest of the command line, and exits on wrong usage. */
#ifndef CHESSOPEN_COMMANDS_H
#define CHESSOPEN_COMMANDS_H

#include "commands/session.h"

void command_menu(Session *session);
void command_detect(Session *session);
void command_stats(Session *session);
void command_explore(Session *session);
void command_book(Session *session);
void command_check(Session *session);
void command_extract(Session *session);
void command_repertoire(Session *session);

/* detect --format pgn: prints the session's files with each game's ECO and Opening tags set. Every
 * other byte stays as it is, unless a filter leaves only some games, and except that control
 * characters do not reach a terminal. */
void retag_files(Session *session);

/* Writes "White - Black", with ? for a name that the game lacks. */
void detect_write_players(Buffer *out, const PgnGame *game);

/* Writes the line "Detected Opening: Italian Game (40.7,27.0,32.3)". The opening may be NULL. */
void detect_write_line(Buffer *out, const Entry *opening);

/* What detect says about a game when it is the only one: the opening, the position where the game
 * reached it, and the move that left the book. Long lines are folded at `columns`, unless that is
 * 0. */
void detect_write_summary(Buffer *out, const Book *book, const Record *record, bool color,
                          size_t columns);

#endif
