/* The cells of a line that a spreadsheet saved. Lines are cut up in place, and cells point into
 * them. A cell comes without its quotes and the spaces around it. */
#ifndef BOARD_FIELDS_H
#define BOARD_FIELDS_H

#include <stdbool.h>
#include <stddef.h>

#include "board/compiler.h"

BOARD_BEGIN_DECLS

/* The separator that a line uses: a comma, a semicolon or a tab. */
char fields_separator(const char *line);

/* Is this an empty row such as `,,`, or the `sep=;` that Excel may put first? */
bool fields_is_blank_row(const char *line);

/* Cuts out the next cell and moves *cursor past it. NULL when none is left. */
char *fields_next(char **cursor, char separator);

/* Fills all `capacity` places of `fields`, with "" once the line runs out. Returns the number of
 * cells up to the last one that holds something, which can be more than `capacity`. */
size_t fields_split(char *line, char separator, const char *fields[], size_t capacity);

BOARD_END_DECLS

#endif
