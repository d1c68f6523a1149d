/* The assignment's openings file: the number of openings, and then five lines for each.
 *
 *     1
 *     Italian Game            the name
 *     5                       the number of moves
 *     e4 e5 Nf3 Nc6 Bc4
 *     1933                    times played
 *     40.7 27.0 32.3          White, draw and Black percentages, or - - - for none
 */
#ifndef CHESSOPEN_OPENINGS_FILE_H
#define CHESSOPEN_OPENINGS_FILE_H

#include "assignment/opening_list.h"
#include "board/buffer.h"
#include "board/reader.h"

/* Reads the number of openings from the top of the file. */
bool GetNumOpenings(LineReader *file, uint64_t *count, Error *error);

/* Reads the whole file into an empty list, which the caller frees even after a failure. */
bool ReadOpenings(LineReader *file, OpeningList *openings, Error *error);

/* Adds the moves of a line, which it cuts up, to an opening. */
bool openings_file_add_moves(Opening *opening, char *line, Error *error);

/* Writes an opening's moves with spaces between them. */
void openings_file_write_moves(Buffer *out, const Opening *opening);

/* Writes an opening's three percentages, with the two texts between them. */
void openings_file_write_percentages(Buffer *out, const Opening *opening, const char *before_draw,
                                     const char *before_black);

/* Writes a file that ReadOpenings reads back. */
void openings_file_write(Buffer *out, const OpeningList *openings);

#endif
