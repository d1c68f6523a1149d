#include "rules/layout.h"

static void number_spots(Layout *layout)
{
    const Grid *letters = &layout->board.letters;
    layout->spot_count = 0;
    for (int row = 0; row < letters->rows; row++) {
        for (int column = 0; column < letters->columns; column++) {
            const Spot spot = {.cell = {row, column}, .letter = letters->cells[row][column]};
            layout->spot_at[row][column] = NO_SPOT;
            if (spot.letter != GRID_EMPTY) {
                layout->spot_at[row][column] = layout->spot_count;
                layout->spots[layout->spot_count++] = spot;
            }
        }
    }
}

void layout_init(Layout *layout, const WordBoard *board)
{
    layout->board = *board;
    number_spots(layout);
    for (int word = 0; word < board->word_count; word++) {
        for (int i = 0; i < board->words[word].length; i++) {
            const int number = layout_spot_at(layout, word_cell(&board->words[word], i));
            Spot *spot = &layout->spots[number];
            spot->words[spot->word_count++] = word;
            layout->word_spots[word][i] = number;
        }
    }
}

int layout_spot_at(const Layout *layout, Cell cell)
{
    const bool is_on_board = grid_contains(&layout->board.letters, cell);
    return is_on_board ? layout->spot_at[cell.row][cell.column] : NO_SPOT;
}
