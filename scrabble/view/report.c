#include "view/report.h"

#include "board/text.h"

static void add_finish(Buffer *out, const Game *game, const Event *event)
{
    const Word *words = game->layout.board.words;
    buffer_printf(out, "finishes %s", words[event->finished[0]].text);
    if (event->points > 1) {
        buffer_printf(out, " and %s", words[event->finished[1]].text);
    }
    buffer_printf(out, " (+%d)", event->points);
}

static bool was_made_for_person(const Game *game, const Event *event)
{
    return event->was_automatic && game->roster.players[event->seat].mind == MIND_PERSON;
}

void report_event(Buffer *out, const Game *game, const Event *event)
{
    const char *name = game->roster.players[event->seat].name;
    if (was_made_for_person(game, event)) {
        buffer_printf(out, "%s has nothing to play or exchange.\n", name);
    }
    game_describe(out, game, event);
    if (event->points > 0) {
        buffer_printf(out, "\n%s ", name);
        add_finish(out, game, event);
    }
    buffer_end_line(out);
}

void report_event_briefly(Buffer *out, const Game *game, const Event *event)
{
    game_describe(out, game, event);
    if (event->points > 0) {
        buffer_add(out, " and ");
        add_finish(out, game, event);
    } else if (was_made_for_person(game, event)) {
        buffer_add(out, " (nothing to play or exchange)");
    }
    buffer_end_line(out);
}

void report_hands(Buffer *out, const Game *game)
{
    for (int seat = 0; seat < game->roster.count; seat++) {
        const Hand *hand = &game->position.seats[seat].hand;
        buffer_printf(out, "%s holds", game->roster.players[seat].name);
        for (int i = 0; i < hand->size; i++) {
            buffer_printf(out, " %c", hand_tile(hand, i));
        }
        buffer_add(out, hand->size > 0 ? "\n" : " nothing\n");
    }
}

void report_scores(Buffer *out, const Game *game)
{
    for (int seat = 0; seat < game->roster.count; seat++) {
        const int score = game->position.seats[seat].score;
        buffer_printf(out, "%s has %d point%s\n", game->roster.players[seat].name, score,
                      text_plural((size_t)score));
    }
}

void report_pool(Buffer *out, const Pool *pool)
{
    if (pool->count == 0) {
        buffer_add(out, "The pool is empty.\n");
        return;
    }
    buffer_printf(out, "The pool holds %d tile%s:", pool->count, text_plural((size_t)pool->count));
    for (int letter = 'A'; letter <= 'Z'; letter++) {
        const int count = pool_count_of(pool, (char)letter);
        if (count > 0) {
            buffer_add_char(out, ' ');
            buffer_repeat(out, (char[]){(char)letter, 0}, (size_t)count);
        }
    }
    buffer_end_line(out);
}

static void add_winners(Buffer *out, const Game *game)
{
    const int count = position_count_leaders(&game->position);
    size_t named = 0;
    for (int seat = 0; seat < game->roster.count; seat++) {
        if (position_is_leader(&game->position, seat)) {
            buffer_add(out, text_separator(named++, (size_t)count, " and "));
            buffer_add(out, game->roster.players[seat].name);
        }
    }
    buffer_add(out, count == 1 ? " wins!\n" : " share the win!\n");
}

void report_result(Buffer *out, const Game *game)
{
    buffer_add(out, "Final scores\n");
    for (int seat = 0; seat < game->roster.count; seat++) {
        buffer_printf(out, "%s: %d\n", game->roster.players[seat].name,
                      game->position.seats[seat].score);
    }
    add_winners(out, game);
}
