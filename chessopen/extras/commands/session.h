/* What the commands share: their options, the book, the scan of their files, and printing. */
#ifndef CHESSOPEN_SESSION_H
#define CHESSOPEN_SESSION_H

#include <stdint.h>

#include "board/program.h"
#include "scan/scan.h"

typedef enum { FORMAT_TEXT, FORMAT_CSV, FORMAT_JSON, FORMAT_PGN } Format;

/* The count of games that a long run shows on stderr. One that is all zeros shows nothing. */
typedef struct {
    bool is_wanted;
    int width;           /* of what stands on the terminal now */
    uint64_t last_shown; /* in milliseconds */
} Progress;

typedef struct {
    Program *program;
    const char *openings_path; /* NULL unless --openings was given */
    size_t jobs;
    size_t columns; /* of the window, or 0 when stdout is not a terminal */
    bool by_family;
    Format format;
    Filter filter;
    Book *book;
    Buffer out; /* waiting for session_print */
    size_t errors;
    Progress progress;
} Session;

/* Takes --openings and --jobs, and also --family: with no value of its own, it would hide a command
 * that came after it. End with session_finish. */
void session_start(Session *session, Program *program);
void session_finish(Session *session);

/* Each takes its options, and exits on wrong usage. `formats` is a list such as "text|csv". */
void session_take_format(Session *session, const char *formats);
void session_take_filter(Session *session);

/* False when the book could not be loaded, which it has reported. */
bool session_load_book(Session *session);

/* Scans the files that the operands name, from the `first`. Of the listener it calls `take_game`,
 * and `take_gap` if there is one; it reports errors and progress itself. `command` is as the user
 * would type it, for messages. False when there were errors and no games, so nothing to sum up. */
bool session_scan(Session *session, const char *command, size_t first, const Task *task,
                  const Listener *listener);

/* Prints and empties `out`. False when printing more would be no use. */
bool session_print(Session *session);

#endif
