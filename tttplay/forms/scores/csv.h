/* The high-score file, which every later release must still read:
 *
 *     name,level,wins,losses,ties
 *     Ana,medium,3,1,2
 *
 * A spreadsheet may save it with other separators, quotes and empty rows, and its columns in any
 * order. A title above the header and added columns are kept, and written back. */
#ifndef TTTPLAY_FORMS_SCORES_CSV_H
#define TTTPLAY_FORMS_SCORES_CSV_H

#include "board/reader.h"
#include "forms/scores/table.h"

/* Fills an empty table, which the caller frees even after a failure. An empty file has no rows. */
bool csv_read_scores(LineReader *reader, ScoreTable *table, Error *error);

void csv_write_scores(Buffer *out, const ScoreTable *table);

/* Copies a player's name as it will read back from the file, so that a returning player finds
 * their row. Fails if that leaves it empty or too long. */
bool csv_clean_name(const char *typed, char name[SCORE_NAME_LIMIT + 1], Error *error);

#endif
