/* What the two forms of sheet share. */

#include "sheet.h"

#include <stdlib.h>

#include "board/text.h"

SheetStyle sheet_take_style(Options *options)
{
    SheetStyle style = {.title = options_text(options, "--title", NULL)};
    style.tile = (int)options_number(options, "--tile", SHEET_MIN_TILE, SHEET_MAX_TILE, 0);
    style.is_lowercase = options_flag(options, "--lowercase");
    return style;
}

bool sheet_is_html_name(const char *path)
{
    return text_ends_with(path, ".html") || text_ends_with(path, ".htm");
}

static int compare_letters(const void *a, const void *b)
{
    return *(const char *)a - *(const char *)b;
}

int sheet_list_tiles(const Grid *letters, char tiles[])
{
    int count = 0;
    for (int row = 0; row < letters->rows; row++) {
        for (int column = 0; column < letters->columns; column++) {
            if (letters->cells[row][column] != GRID_EMPTY) {
                tiles[count++] = letters->cells[row][column];
            }
        }
    }
    qsort(tiles, (size_t)count, 1, compare_letters);
    return count;
}
