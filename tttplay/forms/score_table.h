/* The high scores, a row for each player at each level, and their file, which every later release
 * must still read:
 *
 *     name,level,wins,losses,ties
 *     Ana,medium,3,1,2
 *
 * A spreadsheet may save it with other separators, quotes and empty rows, and its columns in any
 * order. A title above the header and added columns are kept, and written back. */
#ifndef TTTPLAY_FORMS_SCORE_TABLE_H
#define TTTPLAY_FORMS_SCORE_TABLE_H

#include "board/reader.h"
#include "strategy.h"

enum { SCORE_NAME_LIMIT = 100, SCORE_COUNT_LIMIT = 999999999 };

typedef struct {
    int wins;
    int losses;
    int ties;
} Tally;

typedef struct {
    char name[SCORE_NAME_LIMIT + 1];
    Level level;
    Tally tally;
    Buffer notes; /* the cells of columns that somebody added, as CSV: ",cell,cell" */
} Score;

/* Start from {0} and end with table_free. The table owns its rows and their notes. */
typedef struct {
    Score *rows;
    size_t count;
    size_t capacity;
    Buffer title;         /* the lines that somebody put above the header, as CSV */
    Buffer note_headings; /* the header's cells for the notes, in the same form as those */
} ScoreTable;

/* Leaves an empty table, which can be used again. */
void table_free(ScoreTable *table);

/* Drops the rows, and keeps the title and the headings. */
void table_clear(ScoreTable *table);

/* Adds a row with no games. The name must fit. NULL when memory runs out. */
Score *table_append(ScoreTable *table, const char *name, Level level);

/* The first row of this player at this level, ignoring letter case, or NULL. */
Score *table_find(const ScoreTable *table, const char *name, Level level);

/* Puts the best first: the most wins, then the most ties, then the fewest losses. */
void table_sort(ScoreTable *table);

/* Each count stops at SCORE_COUNT_LIMIT. */
Tally tally_sum(Tally a, Tally b);

bool tally_is_empty(Tally tally);

/* Fills an empty table, which the caller frees even after a failure. An empty file has no rows. */
bool table_read(LineReader *reader, ScoreTable *table, Error *error);

void table_write(Buffer *out, const ScoreTable *table);

/* Copies a player's name as it will read back from the file, so that a returning player finds
 * their row. Fails if that leaves it empty or too long. */
bool table_clean_name(const char *typed, char name[SCORE_NAME_LIMIT + 1], Error *error);

#endif
