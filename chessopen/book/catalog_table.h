/* Openings as Lichess publishes them: a table with the columns eco, name and pgn. */
#ifndef CHESSOPEN_CATALOG_TABLE_H
#define CHESSOPEN_CATALOG_TABLE_H

#include "assignment/opening_list.h"
#include "board/reader.h"

/* Reads the whole file into an empty list, which the caller frees even after a failure. */
bool catalog_table_read(LineReader *file, OpeningList *openings, Error *error);

#endif
