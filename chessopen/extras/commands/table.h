/* Counts of games by their result, and the tables of them that stats and explore print: as text
 * with bars, as csv and as json. */
#ifndef CHESSOPEN_TABLE_H
#define CHESSOPEN_TABLE_H

#include "commands/session.h"

typedef struct {
    uint64_t games[RESULT_COUNT];
} Tally;

void tally_add(Tally *sum, const Tally *more);
uint64_t tally_total(const Tally *tally);
uint64_t tally_finished(const Tally *tally);

/* Of the finished games, of which there must be some. */
double tally_percent(const Tally *tally, Result result);

/* An opening with its counts. */
typedef struct {
    Span name; /* in the book; empty for the games that have no opening */
    char eco[sizeof "A00-E99"];
    Tally tally;
} Rank;

/* Merges the openings by name, and sorts them by frequency. `tallies` has one entry for the games
 * with no opening, and then one for each opening. `ranks` has room for as many. Returns the number
 * of ranks, none of them without games. With `by_family` a name ends at its colon, and `eco` is the
 * range of the codes that it covers. */
size_t ranking_make(const Book *book, const Tally *tallies, bool by_family, Rank *ranks);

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

/* Writes the text and ends the line. In a window of `columns` the text is folded under itself,
 * `indent` columns from the left. With no window, 0, every row stays one line. */
void wrap_last_column(Buffer *out, const Buffer *text, size_t indent, size_t columns);

#endif
