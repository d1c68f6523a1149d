#include "view.h"

#include <stdio.h>
#include <string.h>

#include "board/color.h"

enum { LABEL_WIDTH = 2, CELL_WIDTH = 3, TEXT_SIZE = 128 };

/* Black on light grey, which reads on a light terminal and on a dark one. */
#define UNCOVERED_STYLE "38;5;16;48;5;253"

int view_board_width(const Game *game)
{
    return LABEL_WIDTH + CELL_WIDTH * game->board.layout->printed.letters.columns;
}

void view_draw_column_labels(Buffer *out, const Game *game)
{
    buffer_repeat(out, " ", LABEL_WIDTH);
    for (int column = 0; column < game->board.layout->printed.letters.columns; column++) {
        buffer_printf(out, " %c ", 'a' + column);
    }
    buffer_add_char(out, '\n');
}

static void draw_covered_square(Buffer *out, const Game *game, int square, bool color)
{
    const int owner = game->board.owners[square];
    const ColorInfo *owner_color = &PLAYER_COLORS[game->roster.players[owner].color];
    char mark = ' ';
    char style[TEXT_SIZE];
    snprintf(style, sizeof style, "%s", owner_color->style);
    if (square == game->board.latest) {
        mark = '>';
        snprintf(style, sizeof style, "%s;%s", owner_color->style, COLOR_UNDERLINE);
    }
    /* Without colour, a small letter shows at a glance that the cell is covered. */
    const Layout *layout = game->board.layout;
    const AccentedText letter = layout_letter_name(layout, layout->squares[square].cell, !color);
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%c%s", mark, letter.text);
    color_add(out, color, style, text);
    const char number[] = {(char)('1' + owner), '\0'};
    color_add(out, color, owner_color->soft_style, number);
}

void view_draw_cell(Buffer *out, const Game *game, Cell cell, bool color)
{
    const int square = layout_square_at(game->board.layout, cell);
    if (square == NO_SQUARE) {
        color_add(out, color, COLOR_DIM, " . ");
    } else if (game->board.owners[square] == NOBODY) {
        char text[TEXT_SIZE];
        snprintf(text, sizeof text, " %s ",
                 layout_letter_name(game->board.layout, cell, false).text);
        color_add(out, color, UNCOVERED_STYLE, text);
    } else {
        draw_covered_square(out, game, square, color);
    }
}

void view_draw_board(Buffer *out, const Game *game, bool color)
{
    const Grid *letters = &game->board.layout->printed.letters;
    view_draw_column_labels(out, game);
    for (int row = 0; row < letters->rows; row++) {
        buffer_printf(out, "%c ", 'A' + row);
        for (int column = 0; column < letters->columns; column++) {
            const Cell cell = {row, column};
            view_draw_cell(out, game, cell, color);
        }
        buffer_add_char(out, '\n');
    }
}

/* Writes the first of some lines without its newline, and returns the others. */
static const char *add_first_line(Buffer *out, const char *lines)
{
    const size_t length = strcspn(lines, "\n");
    buffer_add_bytes(out, lines, length);
    return lines[length] == '\n' ? &lines[length + 1] : "";
}

void view_side_by_side(Buffer *out, const Buffer *board, int board_width, const Buffer *card)
{
    const char *left = buffer_text(board);
    const char *right = buffer_text(card);
    while (*left != '\0' || *right != '\0') {
        if (*left == '\0') { /* the card is taller than the board */
            buffer_repeat(out, " ", (size_t)board_width);
        }
        left = add_first_line(out, left);
        buffer_add_char(out, ' ');
        right = add_first_line(out, right);
        buffer_end_line(out);
    }
    out->failed = out->failed || board->failed || card->failed;
}

void view_draw_intro(Buffer *out, const WordBoard *board, bool color)
{
    for (int row = 0; row < board->letters.rows; row++) {
        for (int column = 0; column < board->letters.columns; column++) {
            const Cell cell = {row, column};
            const Word *word = wordboard_word_at(board, cell, WORD_HORIZONTAL);
            if (word == NULL) {
                word = wordboard_word_at(board, cell, WORD_VERTICAL);
            }
            if (word == NULL) {
                buffer_repeat(out, " ", CELL_WIDTH);
            } else {
                const int number = (int)(word - board->words); /* its place in that array */
                const char text[] = {' ', grid_get(&board->letters, cell), ' ', '\0'};
                color_add(out, color, PLAYER_COLORS[number % PLAYER_COLOR_COUNT].style, text);
            }
        }
        buffer_end_line(out);
    }
}
