/* Loading a book from an openings file: the assignment's format, a table, or a PGN catalogue. */
#ifndef CHESSOPEN_CATALOG_H
#define CHESSOPEN_CATALOG_H

#include "board/input.h"
#include "book/book.h"

/* Would catalog_load take the built-in book? */
bool catalog_is_built_in(const char *path);

/* Each returns a book for book_destroy, or NULL. */

/* From the file, or when `path` is NULL from openings.txt, or failing that the built-in book. */
Book *catalog_load(const char *path, Error *error);

/* Tells the format from the first lines, and closes the input. Given NULL, it keeps the error. */
Book *catalog_read(Input *input, Error *error);

#endif
