/* Openings as a PGN catalogue such as eco.pgn: one game for each, named by its tags ECO, Opening,
 * Variation and SubVariation. */
#ifndef CHESSOPEN_CATALOG_PGN_H
#define CHESSOPEN_CATALOG_PGN_H

#include "assignment/opening_list.h"
#include "board/input.h"

/* Reads the whole input into an empty list, which the caller frees even after a failure. */
bool catalog_pgn_read(Input *input, OpeningList *openings, Error *error);

#endif
