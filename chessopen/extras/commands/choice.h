/* The options that choose games, which every command takes, and the warnings about their choice. */
#ifndef CHESSOPEN_CHOICE_H
#define CHESSOPEN_CHOICE_H

#include "board/program.h"
#include "scan/replay.h"

enum { CHOICE_MOST_NAMESAKES = 4 };

/* The different people whom one name has matched so far. */
typedef struct {
    Excerpt names[CHOICE_MOST_NAMESAKES];
    size_t count;
    bool has_more;
} Namesakes;

/* Start from {0}, and end with choice_free. */
typedef struct {
    Filter filter;
    const char *named;              /* NULL when it was not given */
    char first_eco[ECO_LENGTH + 1]; /* "" when it was not given */
    char last_eco[ECO_LENGTH + 1];
    bool *openings; /* what the filter borrows */
    Namesakes players[FILTER_MOST_NAMES];
    Namesakes opponents[FILTER_MOST_NAMES];
} Choice;

/* Exits on wrong usage. */
void choice_take_options(Choice *choice, Program *program);
void choice_free(Choice *choice);

bool choice_needs_book(const Choice *choice);

/* Finds the openings that --named and --eco mean. False after an error, which it has reported. */
bool choice_use_book(Choice *choice, const Book *book, Program *program);

/* For each game that passes. */
void choice_note_players(Choice *choice, const Record *record);

/* After the last game: warns of a name that matched nobody or several people, or of no games. */
void choice_warn(const Choice *choice, size_t games, Program *program);

/* Writes the players' names as they were given, with "and" between them. */
void choice_write_players(Buffer *out, const Choice *choice);

#endif
