#include "view/card.h"

#include <stdio.h>
#include <string.h>

#include "board/color.h"
#include "board/escape.h"
#include "board/text.h"
#include "view/wrap.h"

enum { BORDERS_WIDTH = 4, BADGE_WIDTH = 3, SCORE_WIDTH = 3, HAND_WIDTH = 2 * HAND_SIZE - 1 };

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

/* Writes the text in exactly `width` columns. A NULL style leaves it plain. */
static void add_field(const Card *card, const char *style, const char *text, size_t width)
{
    Buffer field = {0};
    escape_column(&field, text, width);
    color_add(card->out, card->color && style != NULL, style, buffer_text(&field));
    card->out->failed |= field.failed;
    buffer_free(&field);
}

static void add_line(const Card *card, const char *style, const char *text)
{
    buffer_add(card->out, "| ");
    add_field(card, style, text, card->width);
    buffer_add(card->out, " |\n");
}

static void add_paragraph(const Card *card, const char *text)
{
    Buffer lines = {0};
    wrap_add(&lines, text, card->width);
    for (char *line = lines.bytes, *end = NULL; line != NULL && (end = strchr(line, '\n')) != NULL;
         line = end + 1) {
        *end = '\0';
        add_line(card, NULL, line);
    }
    card->out->failed |= lines.failed;
    buffer_free(&lines);
}

static void add_heading(const Card *card, const Game *game)
{
    const Position *position = &game->position;
    if (position_is_over(position)) {
        add_line(card, COLOR_BOLD, "Game over");
        return;
    }
    char text[PLAYER_NAME_SIZE + 32];
    snprintf(text, sizeof text, "%s's turn", game_mover(game)->name);
    add_line(card, COLOR_BOLD, text);
    add_line(card, NULL, position->moves_left == MOVES_PER_TURN ? "Move 1 of 2" : "Move 2 of 2");
}

/* An arrow points at the mover, and in the end a star at each winner. */
static char seat_marker(const Position *position, int seat)
{
    if (position_is_over(position)) {
        return position_is_leader(position, seat) ? '*' : ' ';
    }
    return seat == position->mover ? '>' : ' ';
}

static void add_name_and_score(const Card *card, const Game *game, int seat)
{
    const Player *player = &game->roster.players[seat];
    char label[BADGE_WIDTH + PLAYER_NAME_SIZE];
    snprintf(label, sizeof label, "%c%c %s", seat_marker(&game->position, seat), '1' + seat,
             player->name);
    buffer_add(card->out, "| ");
    add_field(card, look_style(player->paint), label, card->width - SCORE_WIDTH);
    buffer_printf(card->out, "%*d |\n", SCORE_WIDTH, game->position.seats[seat].score);
}

static void add_hand(const Card *card, const Position *position, int seat)
{
    const Hand *hand = &position->seats[seat].hand;
    char text[BADGE_WIDTH + HAND_WIDTH + 1] = "";
    memset(text, ' ', sizeof text - 1);
    for (int i = 0; i < hand->size; i++) {
        text[BADGE_WIDTH + 2 * i] = hand_tile(hand, i);
    }
    const bool has_room_to_indent = card->width >= BADGE_WIDTH + HAND_WIDTH;
    add_line(card, seat == position->mover ? COLOR_BOLD : NULL,
             has_room_to_indent ? text : text + BADGE_WIDTH);
}

static void add_counts(const Card *card, const Position *position)
{
    int unfinished = 0;
    for (int word = 0; word < position->layout->board.word_count; word++) {
        unfinished += position->words[word].left > 0;
    }
    char text[64];
    snprintf(text, sizeof text, "Pool: %d", position->pool.count);
    add_line(card, NULL, text);
    snprintf(text, sizeof text, "%d word%s left", unfinished, text_plural((size_t)unfinished));
    add_line(card, NULL, text);
}

static const char *what_to_type(const Game *game)
{
    if (game_mover(game)->mind != MIND_PERSON) {
        return roster_has_person(&game->roster) ? "Thinking..." : "Ctrl-C stops the game.";
    }
    const Action duty = position_duty(&game->position);
    if (duty == ACTION_COVER) {
        return "Type a row and a column, hint or help.";
    }
    return duty == ACTION_EXCHANGE ? "No tile fits. Type exchange and a letter."
                                   : "No tile fits. Type pass.";
}

void card_draw(Buffer *out, const Game *game, Look look, int width)
{
    assert(width >= CARD_MIN_WIDTH);
    const Card card = {out, look.color, (size_t)width - BORDERS_WIDTH};
    const bool is_over = position_is_over(&game->position);
    add_rule(&card);
    add_heading(&card, game);
    add_rule(&card);
    for (int seat = 0; seat < game->roster.count; seat++) {
        add_name_and_score(&card, game, seat);
        if (!is_over) {
            add_hand(&card, &game->position, seat);
        }
    }
    add_rule(&card);
    if (!is_over) {
        add_counts(&card, &game->position);
        add_paragraph(&card, what_to_type(game));
        add_rule(&card);
    }
}
