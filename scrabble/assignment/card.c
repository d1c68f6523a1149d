#include "card.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "board/array.h"
#include "board/color.h"
#include "board/escape.h"
#include "board/text.h"
#include "board/utf8.h"

enum { BORDERS_WIDTH = 4, INDENT = 3, HAND_WIDTH = 2 * HAND_SIZE - 1 };
enum { TEXT_SIZE = PLAYER_NAME_SIZE + 32 };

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

/* escape_column pads or cuts a text to a width, so the right border is always in its place. */
static void add_line(const Card *card, const char *text)
{
    buffer_add(card->out, "| ");
    escape_column(card->out, text, card->width);
    buffer_add(card->out, " |\n");
}

/* The same with the text in a style, such as bold, and with a plain `ending` at the right. */
static void add_styled_line(const Card *card, const char *style, const char *text,
                            const char *ending)
{
    buffer_add(card->out, "| ");
    if (card->color) {
        buffer_printf(card->out, "\033[%sm", style); /* the ANSI escape code that starts a style */
    }
    escape_column(card->out, text, card->width - strlen(ending));
    if (card->color) {
        buffer_add(card->out, "\033[0m"); /* and the one that ends it */
    }
    buffer_printf(card->out, "%s |\n", ending);
}

static void add_heading(const Card *card, const Game *game)
{
    if (game_is_over(game)) {
        add_styled_line(card, COLOR_BOLD, "Game over", "");
        return;
    }
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%s's turn", game_mover(game)->name);
    add_styled_line(card, COLOR_BOLD, text, "");
    const int moves_made = MOVES_PER_TURN - game->moves_left;
    snprintf(text, sizeof text, "Move %d of %d", moves_made + 1, MOVES_PER_TURN);
    add_line(card, text);
}

/* An arrow points at the mover, and in the end a star at each winner. */
static char seat_marker(const Game *game, int seat)
{
    if (!game_is_over(game) && seat == game->mover) {
        return '>';
    }
    if (game_is_over(game) && roster_is_leader(&game->roster, seat)) {
        return '*';
    }
    return ' ';
}

static void add_name_and_score(const Card *card, const Game *game, int seat)
{
    const Player *player = &game->roster.players[seat];
    char label[TEXT_SIZE];
    char score[TEXT_SIZE];
    snprintf(label, sizeof label, "%c%d %s", seat_marker(game, seat), seat + 1, player->name);
    snprintf(score, sizeof score, "%3d", player->score);
    add_styled_line(card, PLAYER_COLORS[player->color].style, label, score);
}

static void add_hand(const Card *card, const Game *game, int seat)
{
    const Hand *hand = &game->roster.players[seat].hand;
    char text[TEXT_SIZE] = ""; /* all zeros, so it has its '\0' wherever we stop */
    int length = 0;
    if (card->width >= INDENT + HAND_WIDTH) { /* on the narrowest card there is no room */
        memset(text, ' ', INDENT);
        length = INDENT;
    }
    for (int i = 0; i < hand->size; i++) {
        if (i > 0) {
            text[length++] = ' ';
        }
        text[length++] = hand_tile(hand, i);
    }
    if (seat == game->mover) {
        add_styled_line(card, COLOR_BOLD, text, "");
    } else {
        add_line(card, text);
    }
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
    add_line(card, text);
    snprintf(text, sizeof text, "%zu word%s left", unfinished, text_plural(unfinished));
    add_line(card, text);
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

/* The advice is wrapped: utf8_add_line writes as many words as fit, and returns the rest. */
static void add_advice(const Card *card, const Game *game)
{
    const char *rest = what_to_type(game);
    while (rest[0] != '\0') {
        buffer_add(card->out, "| ");
        const size_t length_before = card->out->length;
        rest = utf8_add_line(card->out, rest, card->width);
        const size_t used = card->out->length - length_before;
        buffer_repeat(card->out, " ", card->width - used);
        buffer_add(card->out, " |\n");
    }
}

void card_draw(Buffer *out, const Game *game, bool color, int room)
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
        add_advice(&card, game);
        add_rule(&card);
    }
}
