/* For catalog.c: the readers of the three formats. Each adds a whole file's openings to the draft.
 */
#ifndef CHESSOPEN_CATALOG_FORMATS_H
#define CHESSOPEN_CATALOG_FORMATS_H

#include "board/reader.h"
#include "book/catalog.h"

bool catalog_read_assignment(LineReader *file, Draft *draft, Error *error);
bool catalog_read_table(LineReader *file, Draft *draft, Error *error);
bool catalog_read_pgn(Input *input, Draft *draft, Error *error);

#endif
