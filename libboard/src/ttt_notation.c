#include "board/ttt_notation.h"

#include <string.h>

#include "board/escape.h"
#include "board/fields.h"
#include "board/text.h"

enum { MOVE_FIELDS = 3 };

/* Moves that were pasted into a spreadsheet's first column come back as "x,1,3", in one cell. */
static ReadStatus read_row(LineReader *reader, TttLayout *layout, FieldRow *row, Error *error)
{
    const ReadStatus status = fields_read_row(reader, layout->separator, row, error);
    if (status == READ_OK && row->count == 1 && strlen(row->cells[0]) < sizeof layout->pasted) {
        memcpy(layout->pasted, row->cells[0], strlen(row->cells[0]) + 1);
        row->count = fields_split(layout->pasted, ',', row->cells, FIELDS_MAX_CELLS);
    }
    return status;
}

static bool find_field(const FieldRow *row, const char *names, size_t *index)
{
    for (*index = 0; *index < FIELDS_MAX_CELLS; ++*index) {
        if (text_is_one_of(row->cells[*index], names)) {
            return true;
        }
    }
    return false;
}

static bool parse_header(const FieldRow *row, TttLayout *layout)
{
    layout->has_header = find_field(row, "player|mark", &layout->player_field) &&
                         find_field(row, "row", &layout->row_field) &&
                         find_field(row, "column|col", &layout->column_field);
    if (layout->has_header) {
        layout->separator = row->separator;
    }
    return layout->has_header;
}

static bool parse_mark(const char *field, TttMark *mark, Error *error)
{
    if (!text_is_one_of(field, "x|o")) {
        return error_set(error, "the player must be x or o, not '%s'", escape_excerpt(field).text);
    }
    *mark = text_same(field, "x") ? TTT_X : TTT_O;
    return true;
}

static bool parse_coordinate(const char *field, const char *name, int *coordinate, Error *error)
{
    uint64_t number = 0;
    if (!fields_to_number(field, 1, TTT_SIZE, &number)) {
        return error_set(error, "the %s must be 1, 2 or 3, not '%s'", name,
                         escape_excerpt(field).text);
    }
    *coordinate = (int)number - 1;
    return true;
}

/* Without a header, a move is the row's only three cells, in whatever column they start. */
static bool locate_move(const FieldRow *row, TttLayout *layout, Error *error)
{
    size_t first = 0;
    while (first + MOVE_FIELDS < FIELDS_MAX_CELLS && *row->cells[first] == '\0') {
        first++;
    }
    if (row->count != first + MOVE_FIELDS) {
        return error_set(error, "expected player,row,column such as x,1,3, not '%s'",
                         row->line.text);
    }
    layout->player_field = first;
    layout->row_field = first + 1;
    layout->column_field = first + 2;
    return true;
}

static bool parse_move(const FieldRow *row, TttLayout *layout, TttMove *move, Error *error)
{
    if (!layout->has_header && !locate_move(row, layout, error)) {
        return false;
    }
    return parse_mark(row->cells[layout->player_field], &move->mark, error) &&
           parse_coordinate(row->cells[layout->row_field], "row", &move->cell.row, error) &&
           parse_coordinate(row->cells[layout->column_field], "column", &move->cell.column, error);
}

bool ttt_notation_parse(char *line, TttMove *move, Error *error)
{
    FieldRow row = {.line = escape_excerpt(line)};
    row.count = fields_split(line, ',', row.cells, FIELDS_MAX_CELLS);
    TttLayout layout = {0};
    return parse_move(&row, &layout, move, error);
}

/* Has it a mark for a cell, or does it start as `x 1 1` or `o22` does? */
static bool is_meant_as_move(const FieldRow *row)
{
    const char *first = row->cells[0];
    const char mark = text_lower(first[0]);
    size_t unused = 0;
    return find_field(row, "x|o", &unused) ||
           ((mark == 'x' || mark == 'o') && text_is_digit(first[1 + strspn(first + 1, " .:-")]));
}

/* Reads from `row` on to a header. Meeting a move first, however bad, means that the lines so far
 * were no title. */
static bool skip_past_header(LineReader *reader, TttLayout *layout, FieldRow *row)
{
    Error ignored;
    for (int i = 0; i <= FIELDS_MAX_TITLE_LINES; i++) {
        if (parse_header(row, layout)) {
            return true;
        }
        if (is_meant_as_move(row) || read_row(reader, layout, row, &ignored) != READ_OK) {
            break;
        }
    }
    return false;
}

ReadStatus ttt_notation_read(LineReader *reader, TttLayout *layout, TttMove *move, Error *error)
{
    FieldRow row;
    const ReadStatus status = read_row(reader, layout, &row, error);
    if (status != READ_OK) {
        return status;
    }
    const bool is_first_row = !layout->has_begun;
    layout->has_begun = true;
    if (parse_move(&row, layout, move, error)) {
        return READ_OK;
    }
    reader_blame(reader, error);
    if (is_first_row && skip_past_header(reader, layout, &row)) {
        return ttt_notation_read(reader, layout, move, error);
    }
    return READ_FAILED;
}

TttMoveText ttt_notation_of(TttMove move)
{
    const char row = (char)('1' + move.cell.row);
    const char column = (char)('1' + move.cell.column);
    return (TttMoveText){{ttt_letter(move.mark), ',', row, ',', column, '\0'}};
}
