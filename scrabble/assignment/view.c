#include "view.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "board/array.h"
#include "board/color.h"
#include "board/escape.h"
#include "board/text.h"
#include "board/utf8.h"

enum { LABEL_WIDTH = 2, CELL_WIDTH = 3 };
enum { BORDERS_WIDTH = 4, INDENT = 3, SCORE_WIDTH = 3, HAND_WIDTH = 2 * HAND_SIZE - 1 };
enum { TEXT_SIZE = PLAYER_NAME_SIZE + 32 };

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
    const char *underline = "";
    if (square == game->board.latest) {
        mark = '>';
        underline = ";" COLOR_UNDERLINE;
    }
    /* Without colour, a small letter shows at a glance that the cell is covered. */
    const Layout *layout = game->board.layout;
    const AccentedText letter = layout_letter_name(layout, layout->squares[square].cell, !color);
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%c%s", mark, letter.text);
    char style[TEXT_SIZE];
    snprintf(style, sizeof style, "%s%s", owner_color->style, underline);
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

/* A card that is being written. */
typedef struct {
    Buffer *out;
    bool color;
    size_t width; /* inside the borders */
} Card;

static void add_rule(const Card *card)
{
    buffer_add(card->out, "+-");
    buffer_repeat(card->out, "-", card->width);
    buffer_add(card->out, "-+\n");
}

/* The text is padded or cut to leave just the room for `ending`. A NULL style leaves it plain. */
static void add_line(const Card *card, const char *style, const char *text, const char *ending)
{
    Buffer fitted = {0};
    escape_column(&fitted, text, card->width - strlen(ending));
    buffer_add(card->out, "| ");
    color_add(card->out, card->color && style != NULL, style, buffer_text(&fitted));
    buffer_printf(card->out, "%s |\n", ending);
    card->out->failed = card->out->failed || fitted.failed;
    buffer_free(&fitted);
}

static void add_paragraph(const Card *card, const char *text)
{
    while (*text != '\0') {
        Buffer line = {0};
        text = utf8_add_line(&line, text, card->width);
        add_line(card, NULL, buffer_text(&line), "");
        card->out->failed = card->out->failed || line.failed;
        buffer_free(&line);
    }
}

static void add_heading(const Card *card, const Game *game)
{
    if (game_is_over(game)) {
        add_line(card, COLOR_BOLD, "Game over", "");
        return;
    }
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%s's turn", game_mover(game)->name);
    add_line(card, COLOR_BOLD, text, "");
    add_line(card, NULL, game->moves_left == MOVES_PER_TURN ? "Move 1 of 2" : "Move 2 of 2", "");
}

/* An arrow points at the mover, and in the end a star at each winner. */
static char seat_marker(const Game *game, int seat)
{
    if (game_is_over(game)) {
        return roster_is_leader(&game->roster, seat) ? '*' : ' ';
    }
    return seat == game->mover ? '>' : ' ';
}

static void add_name_and_score(const Card *card, const Game *game, int seat)
{
    const Player *player = &game->roster.players[seat];
    char label[TEXT_SIZE];
    char score[TEXT_SIZE];
    snprintf(label, sizeof label, "%c%d %s", seat_marker(game, seat), seat + 1, player->name);
    snprintf(score, sizeof score, "%*d", SCORE_WIDTH, player->score);
    add_line(card, PLAYER_COLORS[player->color].style, label, score);
}

static void add_hand(const Card *card, const Game *game, int seat)
{
    const Hand *hand = &game->roster.players[seat].hand;
    const int indent = card->width >= INDENT + HAND_WIDTH ? INDENT : 0; /* if there is room */
    char text[TEXT_SIZE] = "";
    memset(text, ' ', (size_t)indent + HAND_WIDTH);
    for (int i = 0; i < hand->size; i++) {
        text[indent + 2 * i] = hand_tile(hand, i);
    }
    add_line(card, seat == game->mover ? COLOR_BOLD : NULL, text, "");
}

static void add_counts(const Card *card, const Game *game)
{
    size_t unfinished = 0;
    for (int word = 0; word < game->board.layout->printed.word_count; word++) {
        if (game->board.progress[word].left > 0) {
            unfinished++;
        }
    }
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "Pool: %d", game->pool.count);
    add_line(card, NULL, text, "");
    snprintf(text, sizeof text, "%zu word%s left", unfinished, text_plural(unfinished));
    add_line(card, NULL, text, "");
}

static const char *what_to_type(const Game *game)
{
    if (game_mover(game)->is_bot) {
        return roster_has_person(&game->roster) ? "Thinking..." : "Ctrl-C stops the game.";
    }
    const MoveKind required = game_required_move(game);
    if (required == MOVE_COVER) {
        return "Type a row and a column, hint or help.";
    }
    if (required == MOVE_EXCHANGE) {
        return "No tile fits. Type exchange and a letter.";
    }
    return "No tile fits. Type pass.";
}

void view_draw_card(Buffer *out, const Game *game, bool color, int room)
{
    assert(room >= CARD_MIN_WIDTH);
    const int width = int_smaller(room, CARD_MAX_WIDTH);
    const Card card = {out, color, (size_t)width - BORDERS_WIDTH};
    add_rule(&card);
    add_heading(&card, game);
    add_rule(&card);
    for (int seat = 0; seat < game->roster.count; seat++) {
        add_name_and_score(&card, game, seat);
        if (!game_is_over(game)) {
            add_hand(&card, game, seat);
        }
    }
    add_rule(&card);
    if (!game_is_over(game)) {
        add_counts(&card, game);
        add_paragraph(&card, what_to_type(game));
        add_rule(&card);
    }
}
