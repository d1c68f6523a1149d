#include "assignment/print.h"

#include "assignment/openings_file.h"
#include "board/escape.h"
#include "board/utf8.h"

/* One endless name must not pad every other row to its length. */
enum { WIDEST_COLUMN = 250 };

void print_cell(Buffer *out, const Opening *opening, Column column)
{
    static const char *const headings[] = {"NAME", "MOVES", "WIN PERCENTAGES", "TIMES PLAYED"};
    buffer_truncate(out, 0);
    if (opening == NULL) {
        buffer_add(out, headings[column]);
    } else if (column == COLUMN_NAME) {
        escape_terminal(out, opening_name(opening));
    } else if (column == COLUMN_MOVES) {
        openings_file_write_moves(out, opening);
    } else if (column == COLUMN_PERCENTAGES && opening_has_percentages(opening)) {
        openings_file_write_percentages(out, opening, " ", " ");
    } else if (column == COLUMN_TIMES_PLAYED && *opening_times_played(opening) != '\0') {
        buffer_add(out, opening_times_played(opening));
    } else {
        buffer_add(out, "-");
    }
}

static const Opening *opening_in_row(const OpeningList *openings, size_t row)
{
    return row > 0 ? openings->items[row - 1] : NULL;
}

size_t print_column_width(const OpeningList *openings, Column column, Buffer *cell)
{
    size_t widest = 0;
    for (size_t row = 0; row <= openings->count; row++) {
        print_cell(cell, opening_in_row(openings, row), column);
        const size_t width = utf8_width(buffer_text(cell));
        widest = width > widest && width <= WIDEST_COLUMN ? width : widest;
    }
    return widest;
}

void PrintOpenings(Program *program, const OpeningList *openings)
{
    Buffer cell = {0};
    size_t widths[COLUMN_COUNT];
    for (Column column = COLUMN_NAME; column < COLUMN_COUNT; column++) {
        widths[column] = print_column_width(openings, column, &cell);
    }
    Buffer line = {0};
    bool can_print = true;
    for (size_t row = 0; row <= openings->count && can_print; row++) {
        for (Column column = COLUMN_NAME; column < COLUMN_COUNT; column++) {
            print_cell(&cell, opening_in_row(openings, row), column);
            const size_t width = utf8_width(buffer_text(&cell));
            buffer_add(&line, buffer_text(&cell));
            buffer_repeat(&line, " ",
                          PRINT_GAP + (width < widths[column] ? widths[column] - width : 0));
        }
        buffer_end_line(&line);
        line.failed = line.failed || cell.failed;
        can_print = program_print(program, &line);
    }
    buffer_free(&line);
    buffer_free(&cell);
}

void print_percentages(Buffer *out, const Opening *opening)
{
    if (opening_has_percentages(opening)) {
        buffer_add(out, " (");
        openings_file_write_percentages(out, opening, ",", ",");
        buffer_add_char(out, ')');
    }
}

void print_detection(Buffer *out, const Opening *opening)
{
    if (opening == NULL) {
        buffer_add(out, "No opening detected\n");
        return;
    }
    buffer_add(out, "Detected Opening: ");
    escape_terminal(out, opening_title(opening));
    print_percentages(out, opening);
    buffer_add_char(out, '\n');
}

void print_problem(Program *program, const Error *error)
{
    Buffer line = {0};
    error_describe(&line, error);
    buffer_add_char(&line, '\n');
    program_print_and_free(program, &line);
}
