/* Counts of games by their result, and how stats and explore show them. */
#ifndef CHESSOPEN_TALLY_H
#define CHESSOPEN_TALLY_H

#include "commands/session.h"

typedef struct {
    uint64_t games[RESULT_COUNT];
} Tally;

void tally_add(Tally *sum, const Tally *more);
uint64_t tally_total(const Tally *tally);
uint64_t tally_finished(const Tally *tally);

/* Of the finished games, of which there must be some. */
double tally_percent(const Tally *tally, Result result);

/* One line of a table. The texts are borrowed. */
typedef struct {
    const char *move; /* NULL in a table that has no such column */
    const char *eco;
    const char *name;
    Tally tally;
} Row;

/* Whose results a text table shows. */
typedef enum { VIEW_NEUTRAL, VIEW_WHITE, VIEW_BLACK } View;

/* Each writes to the session's output, in its format. */
void tally_write_header(Session *session, bool has_moves, View view);
void tally_write_row(Session *session, const Row *row, View view);

#endif
