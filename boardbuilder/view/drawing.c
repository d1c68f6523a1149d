#include "view/drawing.h"

#include "board/color.h"
#include "board/text.h"
#include "board/wordboard_file.h"

static const char *style_of(const WordBoard *board, const Grid *before, Cell cell)
{
    const char letter = grid_get(&board->letters, cell);
    if (letter == GRID_EMPTY) {
        return COLOR_DIM;
    }
    const bool is_new = before != NULL && grid_get(before, cell) != letter;
    return is_new ? COLOR_BOLD ";" COLOR_GREEN : COLOR_BOLD;
}

void drawing_add_board(Buffer *out, const WordBoard *board, const Grid *before, bool color)
{
    buffer_add_char(out, ' ');
    for (int column = 0; column < board->letters.columns; column++) {
        buffer_printf(out, " %c", 'a' + column);
    }
    buffer_end_line(out);
    for (int row = 0; row < board->letters.rows; row++) {
        buffer_printf(out, "%c", 'A' + row);
        for (int column = 0; column < board->letters.columns; column++) {
            const Cell cell = {row, column};
            const char letter[] = {grid_get(&board->letters, cell), '\0'};
            buffer_add_char(out, ' ');
            color_add(out, color, style_of(board, before, cell), letter);
        }
        buffer_end_line(out);
    }
}

void drawing_add_summary(Buffer *out, const WordBoard *board)
{
    const size_t words = (size_t)board->word_count;
    const size_t tiles = (size_t)grid_count_filled(&board->letters);
    buffer_printf(out, "%d x %d, %zu word%s, %zu tile%s", board->letters.rows,
                  board->letters.columns, words, text_plural(words), tiles, text_plural(tiles));
}

void drawing_add_file(Buffer *out, const WordBoard *board)
{
    wordboard_write(out, board);
    buffer_end_line(out);
    drawing_add_board(out, board, NULL, false);
}
