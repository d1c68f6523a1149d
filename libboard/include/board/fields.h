/* The cells of a line that a spreadsheet saved. Lines are cut up in place, and cells point into
 * them. A cell comes without its quotes and the spaces around it. */
#ifndef BOARD_FIELDS_H
#define BOARD_FIELDS_H

#include "board/escape.h"
#include "board/reader.h"

BOARD_BEGIN_DECLS

/* The most cells in a row of a table, and the most lines of title above its header. */
enum { FIELDS_MAX_CELLS = 32, FIELDS_MAX_TITLE_LINES = 20 };

typedef struct {
    Excerpt line; /* as it was before it was cut up */
    char separator;
    size_t count;                        /* up to the last cell that holds something */
    const char *cells[FIELDS_MAX_CELLS]; /* "" after that; valid until the next read */
} FieldRow;

/* Reads the next row that is not blank. `separator` is that of the header, or '\0' if unknown. */
ReadStatus fields_read_row(LineReader *reader, char separator, FieldRow *row, Error *error);

/* The same, but it gives the row whole, to cut up with fields_next. A row has several lines when a
 * cell in quotes has. A quote that no cell's end closes is part of the text. */
ReadStatus fields_read_line(LineReader *reader, char separator, char **line, Error *error);

/* Reads a count up to `max` as a spreadsheet saves it: blank for 0, or with its thousands marked,
 * as in 1,500 or 1.500 or 1 500. `separator` is the row's: 2.000 is refused beside commas, and
 * 2,000 beside semicolons, because there it may be a 2 with three decimals. */
bool fields_to_count(const char *cell, char separator, uint64_t max, uint64_t *count);

/* Reads a whole number from `min` to `max`, which a spreadsheet may show as 2.00 or 2,0. */
bool fields_to_number(const char *cell, uint64_t min, uint64_t max, uint64_t *number);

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
