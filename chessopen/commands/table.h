/* The tables of stats and explore: as text with bars, as csv and as json. */
#ifndef CHESSOPEN_TABLE_H
#define CHESSOPEN_TABLE_H

#include "commands/session.h"
#include "commands/tally.h"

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
void table_write_header(Session *session, bool has_moves, View view);
void table_write_row(Session *session, const Row *row, View view);

#endif
