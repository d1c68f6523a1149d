#include "board/ttt_notation.h"

#include <string.h>

#include "board/escape.h"
#include "board/fields.h"
#include "board/text.h"

enum { MOVE_FIELDS = 3, MAX_FIELDS = 32, MAX_TITLE_LINES = 20 };

typedef struct {
    Excerpt text; /* the line before it was cut up */
    char separator;
    size_t count;
    const char *fields[MAX_FIELDS];
} Row;

static ReadStatus read_row(LineReader *reader, const TttLayout *layout, Row *row, Error *error)
{
    char *line = NULL;
    ReadStatus status = READ_OK;
    do {
        status = reader_next(reader, &line, error);
    } while (status == READ_OK && fields_is_blank_row(line));
    if (status == READ_OK) {
        row->text = escape_excerpt(line);
        row->separator = fields_separator(line);
        if (layout->has_header && strchr(line, layout->separator) != NULL) {
            row->separator = layout->separator;
        }
        row->count = fields_split(line, row->separator, row->fields, MAX_FIELDS);
    }
    return status;
}

static bool find_field(const Row *row, const char *names, size_t *index)
{
    int unused = 0;
    for (*index = 0; *index < MAX_FIELDS; ++*index) {
        if (text_to_choice(row->fields[*index], names, &unused)) {
            return true;
        }
    }
    return false;
}

static bool parse_header(const Row *row, TttLayout *layout)
{
    layout->separator = row->separator;
    layout->has_header = find_field(row, "player|mark", &layout->player_field) &&
                         find_field(row, "row", &layout->row_field) &&
                         find_field(row, "column|col", &layout->column_field);
    return layout->has_header;
}

static bool parse_mark(const char *field, TttMark *mark, Error *error)
{
    if (!text_same(field, "x") && !text_same(field, "o")) {
        return error_set(error, "the player must be x or o, not '%s'", escape_excerpt(field).text);
    }
    *mark = text_same(field, "x") ? TTT_X : TTT_O;
    return true;
}

static bool parse_coordinate(const char *field, const char *name, int *coordinate, Error *error)
{
    /* A spreadsheet may show 2 as 02 or 2.00. */
    const char *digit = field + strspn(field, "0");
    const bool is_in_range = *digit >= '1' && *digit <= '0' + TTT_SIZE;
    if (is_in_range) {
        const char *rest = digit + 1;
        if (*rest == '.' || *rest == ',') {
            rest += 1 + strspn(rest + 1, "0");
        }
        if (*rest == '\0') {
            *coordinate = *digit - '1';
            return true;
        }
    }
    return error_set(error, "the %s must be 1, 2 or 3, not '%s'", name, escape_excerpt(field).text);
}

/* Without a header, a move is the row's only three cells, in whatever column they start. */
static bool locate_move(const Row *row, TttLayout *layout, Error *error)
{
    size_t first = 0;
    while (first + MOVE_FIELDS < MAX_FIELDS && *row->fields[first] == '\0') {
        first++;
    }
    if (row->count != first + MOVE_FIELDS) {
        return error_set(error, "expected player,row,column such as x,1,3, not '%s'",
                         row->text.text);
    }
    layout->player_field = first;
    layout->row_field = first + 1;
    layout->column_field = first + 2;
    return true;
}

static bool parse_move(const Row *row, TttLayout *layout, TttMove *move, Error *error)
{
    return (layout->has_header || locate_move(row, layout, error)) &&
           parse_mark(row->fields[layout->player_field], &move->mark, error) &&
           parse_coordinate(row->fields[layout->row_field], "row", &move->cell.row, error) &&
           parse_coordinate(row->fields[layout->column_field], "column", &move->cell.column, error);
}

/* Reads from `row` on to a header. A line with a mark in it is a move, however bad, so meeting one
 * first means that the lines so far were no title. */
static bool skip_past_header(LineReader *reader, TttLayout *layout, Row *row)
{
    Error ignored;
    size_t mark_field = 0;
    for (int i = 0; i < MAX_TITLE_LINES; i++) {
        if (parse_header(row, layout)) {
            return true;
        }
        if (find_field(row, "x|o", &mark_field) ||
            read_row(reader, layout, row, &ignored) != READ_OK) {
            break;
        }
    }
    return false;
}

ReadStatus ttt_notation_read(LineReader *reader, TttLayout *layout, TttMove *move, Error *error)
{
    Row row;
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
