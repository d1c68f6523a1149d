#include "view/picture.h"

#include <stdio.h>
#include <string.h>

#include "board/color.h"
#include "board/text.h"
#include "view/card.h"

enum { LABEL_WIDTH = 2, CELL_WIDTH = 3 };

static void add_column_labels(Buffer *out, int columns)
{
    buffer_repeat(out, " ", LABEL_WIDTH);
    for (int column = 0; column < columns; column++) {
        buffer_printf(out, " %c ", 'a' + column);
    }
}

static int latest_spot(const Game *game)
{
    for (size_t count = game->event_count; count > 0; count--) {
        const Move move = game->events[count - 1].move;
        if (move.action == ACTION_COVER) {
            return layout_spot_at(&game->layout, move.cell);
        }
    }
    return NO_SPOT;
}

static void add_covered(Buffer *out, const Game *game, int spot, bool color)
{
    const int owner = game->position.owners[spot];
    const Paint paint = game->roster.players[owner].paint;
    const bool is_latest = spot == latest_spot(game);
    char tile[] = {is_latest ? '>' : ' ', game->layout.spots[spot].letter, 0};
    if (!color) {
        tile[1] = text_lower(tile[1]); /* to show at a glance that the cell is covered */
    }
    char style[64];
    snprintf(style, sizeof style, "%s%s", look_style(paint), is_latest ? ";" COLOR_UNDERLINE : "");
    color_add(out, color, style, tile);
    color_add(out, color, look_soft_style(paint), (char[]){(char)('1' + owner), 0});
}

static void add_uncovered(Buffer *out, const Game *game, int spot, Look look)
{
    const char letter = game->layout.spots[spot].letter;
    if (look.assist && game_mover(game)->mind == MIND_PERSON &&
        position_is_open(&game->position, spot) &&
        hand_count_of(position_hand(&game->position), letter) > 0) {
        color_add(out, look.color, LOOK_COVERABLE, (char[]){'[', letter, ']', 0});
    } else {
        color_add(out, look.color, LOOK_UNCOVERED, (char[]){' ', letter, ' ', 0});
    }
}

static void add_row(Buffer *out, const Game *game, int row, Look look)
{
    buffer_printf(out, "%c ", 'A' + row);
    for (int column = 0; column < game->layout.board.letters.columns; column++) {
        const int spot = layout_spot_at(&game->layout, (Cell){row, column});
        if (spot == NO_SPOT) {
            color_add(out, look.color, COLOR_DIM, " . ");
        } else if (game->position.owners[spot] != NOBODY) {
            add_covered(out, game, spot, look.color);
        } else {
            add_uncovered(out, game, spot, look);
        }
    }
}

/* Ends a row with a gap and the first of some lines, and returns the others. */
static const char *end_with_first_line(Buffer *out, const char *lines)
{
    const size_t length = strcspn(lines, "\n");
    buffer_add_char(out, ' ');
    buffer_add_bytes(out, lines, length);
    buffer_end_line(out);
    return lines[length] == '\n' ? lines + length + 1 : lines + length;
}

/* Writes the board with the first of the lines beside each row, and returns the lines left over. */
static const char *add_board(Buffer *out, const Game *game, Look look, const char *lines)
{
    add_column_labels(out, game->layout.board.letters.columns);
    lines = end_with_first_line(out, lines);
    for (int row = 0; row < game->layout.board.letters.rows; row++) {
        add_row(out, game, row, look);
        lines = end_with_first_line(out, lines);
    }
    return lines;
}

void picture_game(Buffer *out, const Game *game, Look look, int columns)
{
    const int board_width = LABEL_WIDTH + CELL_WIDTH * game->layout.board.letters.columns;
    const int room = columns - board_width - 1;
    const bool is_beside = room >= CARD_MIN_WIDTH;
    Buffer card = {0};
    card_draw(&card, game, look, is_beside && room < CARD_MAX_WIDTH ? room : CARD_MAX_WIDTH);
    const char *left_over = add_board(out, game, look, is_beside ? buffer_text(&card) : "");
    for (const char *lines = is_beside ? left_over : buffer_text(&card); *lines != '\0';) {
        buffer_repeat(out, " ", is_beside ? (size_t)board_width : 0);
        lines = end_with_first_line(out, lines);
    }
    out->failed |= card.failed;
    buffer_free(&card);
}

void picture_showpiece(Buffer *out, const WordBoard *board, bool color)
{
    for (int row = 0; row < board->letters.rows; row++) {
        for (int column = 0; column < board->letters.columns; column++) {
            const Cell cell = {row, column};
            const Word *word = wordboard_word_at(board, cell, WORD_HORIZONTAL);
            word = word != NULL ? word : wordboard_word_at(board, cell, WORD_VERTICAL);
            if (word == NULL) {
                buffer_repeat(out, " ", CELL_WIDTH);
            } else {
                color_add(out, color, look_style((Paint)((word - board->words) % PAINT_COUNT)),
                          (char[]){' ', grid_get(&board->letters, cell), ' ', 0});
            }
        }
        buffer_end_line(out);
    }
}
