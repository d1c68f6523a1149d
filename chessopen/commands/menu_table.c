#include "commands/menu_table.h"

#include "assignment/print.h"
#include "board/terminal.h"
#include "board/utf8.h"

enum { NARROWEST_COLUMN = 8 };

/* Names and moves give way, the wider first, and the figures stay whole. */
static void fit_widths(size_t widths[COLUMN_COUNT], size_t window)
{
    size_t total = widths[COLUMN_NAME];
    for (Column column = COLUMN_MOVES; column < COLUMN_COUNT; column++) {
        total += PRINT_GAP + widths[column];
    }
    for (; total > window; total--) {
        const Column wider =
            widths[COLUMN_NAME] > widths[COLUMN_MOVES] ? COLUMN_NAME : COLUMN_MOVES;
        if (widths[wider] > NARROWEST_COLUMN) {
            widths[wider]--;
        }
    }
}

/* `cells` is room to work in. */
static void write_row(Buffer *out, const Opening *opening, const size_t widths[COLUMN_COUNT],
                      Buffer cells[COLUMN_COUNT])
{
    const char *rests[COLUMN_COUNT];
    for (Column column = COLUMN_NAME; column < COLUMN_COUNT; column++) {
        print_cell(&cells[column], opening, column);
        rests[column] = buffer_text(&cells[column]);
        out->failed = out->failed || cells[column].failed;
    }
    do {
        for (Column column = COLUMN_NAME; column < COLUMN_COUNT; column++) {
            const size_t start = out->length;
            rests[column] = utf8_add_line(out, rests[column], widths[column]);
            buffer_repeat(out, " ",
                          widths[column] + PRINT_GAP - utf8_width(buffer_text(out) + start));
        }
        buffer_end_line(out);
    } while (*rests[COLUMN_NAME] != '\0' || *rests[COLUMN_MOVES] != '\0');
}

void menu_table_print(Program *program, const OpeningList *openings)
{
    Buffer cells[COLUMN_COUNT] = {0};
    size_t widths[COLUMN_COUNT];
    for (Column column = COLUMN_NAME; column < COLUMN_COUNT; column++) {
        widths[column] = print_column_width(openings, column, &cells[column]);
    }
    fit_widths(widths, (size_t)terminal_size().columns);
    Buffer table = {0};
    write_row(&table, NULL, widths, cells);
    for (size_t i = 0; i < openings->count; i++) {
        write_row(&table, openings->items[i], widths, cells);
    }
    program_print_and_free(program, &table);
    for (Column column = COLUMN_NAME; column < COLUMN_COUNT; column++) {
        buffer_free(&cells[column]);
    }
}
