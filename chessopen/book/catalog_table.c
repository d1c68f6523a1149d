#include "book/catalog_table.h"

#include <string.h>

#include "assignment/openings_file.h"
#include "board/buffer.h"
#include "board/fields.h"
#include "board/text.h"

typedef enum { ECO, NAME, MOVES, COLUMN_COUNT } Column;

typedef struct {
    char separator; /* '\0' until the table has begun */
    size_t places[COLUMN_COUNT];
} Layout;

static bool read_header(char *line, Layout *layout)
{
    Layout found = {fields_separator(line), {SIZE_MAX, SIZE_MAX, SIZE_MAX}};
    const char *cell = NULL;
    for (size_t place = 0; (cell = fields_next(&line, found.separator)) != NULL; place++) {
        int column = MOVES;
        if (text_to_choice(cell, "eco|name|pgn", &column) || text_same(cell, "moves")) {
            found.places[column] = place;
        }
    }
    if (found.places[NAME] == SIZE_MAX || found.places[MOVES] == SIZE_MAX) {
        return false;
    }
    *layout = found;
    return true;
}

static bool add_opening(OpeningList *openings, char *cells[COLUMN_COUNT], Error *error)
{
    if (cells[NAME] == NULL || cells[MOVES] == NULL) {
        return error_set(error, "expected an ECO code, a name and moves, as the columns of a row");
    }
    Buffer name = {0};
    if (cells[ECO] != NULL) {
        cells[ECO][0] = text_upper(cells[ECO][0]);
        buffer_add(&name, cells[ECO]);
        buffer_add_char(&name, ' ');
    }
    buffer_add(&name, cells[NAME]);
    Opening *opening = name.failed ? NULL : opening_list_add(openings, name.bytes, error);
    buffer_free(&name);
    if (opening == NULL) {
        return error_no_memory(error);
    }
    return openings_file_add_moves(opening, cells[MOVES], error);
}

static bool read_row(char *line, const Layout *layout, OpeningList *openings, Error *error)
{
    char *cells[COLUMN_COUNT] = {NULL};
    char *cell = NULL;
    for (size_t place = 0; (cell = fields_next(&line, layout->separator)) != NULL; place++) {
        for (Column column = ECO; column < COLUMN_COUNT; column++) {
            if (layout->places[column] == place && *cell != '\0') {
                cells[column] = cell;
            }
        }
    }
    /* Lichess's five files, joined into one, repeat the header. */
    const bool is_header = cells[NAME] != NULL && text_same(cells[NAME], "name");
    return is_header || add_opening(openings, cells, error);
}

/* A table that has lost its header still shows by its first row. */
static bool is_bare_row(const char *line)
{
    return text_is_letter(line[0]) && strspn(line + 1, "0123456789") == 2 && line[3] == '\t';
}

/* This cuts up lines itself, because fields_read_row keeps an excerpt of each, and with thousands
 * of rows that makes naming one game half as slow again. */
bool catalog_table_read(LineReader *file, OpeningList *openings, Error *error)
{
    Layout layout = {.places = {ECO, NAME, MOVES}};
    size_t titles = 0;
    char *line = NULL;
    ReadStatus status = READ_OK;
    while (titles <= FIELDS_MAX_TITLE_LINES &&
           (status = reader_next(file, &line, error)) == READ_OK) {
        if (fields_is_blank_row(line)) {
            continue;
        }
        if (layout.separator == '\0' && is_bare_row(line)) {
            layout.separator = '\t';
        }
        if (layout.separator == '\0') {
            titles += !read_header(line, &layout);
        } else if (!read_row(line, &layout, openings, error)) {
            return reader_blame(file, error);
        }
    }
    if (status != READ_FAILED && layout.separator == '\0') {
        error_set(error, "expected the number of openings, a table with the columns eco, name "
                         "and pgn, or a PGN catalogue");
        return error_at(error, reader_name(file), 1);
    }
    return status == READ_END;
}
