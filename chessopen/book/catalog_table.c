#include "book/catalog_table.h"

#include <string.h>

#include "assignment/openings_file.h"
#include "board/buffer.h"
#include "board/fields.h"
#include "board/text.h"

typedef enum { ECO, NAME, MOVES, COLUMN_COUNT } Column;

typedef struct {
    char separator;
    size_t places[COLUMN_COUNT];
} Layout;

static bool read_header(const FieldRow *row, Layout *layout)
{
    Layout found = {row->separator, {SIZE_MAX, SIZE_MAX, SIZE_MAX}};
    for (size_t place = 0; place < row->count; place++) {
        const char *cell = row->cells[place];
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

static const char *cell_of(const FieldRow *row, const Layout *layout, Column column)
{
    return layout->places[column] < row->count ? row->cells[layout->places[column]] : "";
}

/* `text` is room to work in. */
static bool read_row(const FieldRow *row, const Layout *layout, OpeningList *openings, Buffer *text,
                     Error *error)
{
    const char *eco = cell_of(row, layout, ECO);
    const char *name = cell_of(row, layout, NAME);
    const char *moves = cell_of(row, layout, MOVES);
    if (text_same(name, "name")) {
        return true; /* Lichess's five files, joined into one, repeat the header */
    }
    if (*name == '\0' || *moves == '\0') {
        return error_set(error, "expected an ECO code, a name and moves, as the columns of a row");
    }
    buffer_truncate(text, 0);
    if (*eco != '\0') {
        buffer_add_char(text, text_upper(*eco));
        buffer_add(text, eco + 1);
        buffer_add_char(text, ' ');
    }
    buffer_add(text, name);
    Opening *opening = opening_list_add(openings, buffer_text(text), error);
    buffer_truncate(text, 0);
    buffer_add(text, moves);
    if (opening == NULL || text->failed) {
        return error_no_memory(error);
    }
    return openings_file_add_moves(opening, text->bytes, error);
}

/* A table that has lost its header still shows by its first row. */
static bool is_bare_row(const FieldRow *row)
{
    const char *eco = row->cells[0];
    return row->separator == '\t' && row->count > 1 && strlen(eco) == OPENING_ECO_LENGTH &&
           text_is_letter(eco[0]) && text_is_digit(eco[1]) && text_is_digit(eco[2]);
}

bool catalog_table_read(LineReader *file, OpeningList *openings, Error *error)
{
    Layout layout = {'\t', {ECO, NAME, MOVES}};
    bool has_begun = false;
    size_t titles = 0;
    Buffer text = {0};
    ReadStatus status = READ_OK;
    FieldRow row;
    while (titles <= FIELDS_MAX_TITLE_LINES &&
           (status = fields_read_row(file, layout.separator, &row, error)) == READ_OK) {
        has_begun = has_begun || is_bare_row(&row);
        if (!has_begun) {
            has_begun = read_header(&row, &layout);
            titles += !has_begun;
        } else if (!read_row(&row, &layout, openings, &text, error)) {
            reader_blame(file, error);
            break;
        }
    }
    buffer_free(&text);
    if (status != READ_FAILED && !has_begun) {
        error_set(error, "expected the number of openings, a table with the columns eco, name "
                         "and pgn, or a PGN catalogue");
        return error_at(error, reader_name(file), 1);
    }
    return status == READ_END;
}
