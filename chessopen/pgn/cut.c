#include "pgn/cut.h"

#include "pgn/pgn.h"

enum { FIRST_TAIL = 2048 };

/* Comments do not nest, so a place is outside them all if the last brace before it closes one. */
static bool is_outside_comments(const char *text, const char *place)
{
    const char *first = memchr(text, '{', (size_t)(place - text));
    if (first == NULL) {
        return true;
    }
    do {
        place--;
    } while (*place != '{' && *place != '}');
    return *place == '}';
}

/* Reading from the middle of a game's tags gets in step with the games at the first moves. */
static const char *last_game_start(Span text, bool is_in_step, bool is_all)
{
    const char *last = NULL;
    PgnReader reader = pgn_reader(text, NULL);
    PgnGame game;
    for (bool ran_out = false; !ran_out && pgn_next_game(&reader, &game);) {
        /* The fault of a comment before the game has to stay with the game. */
        const bool has_earlier_fault =
            game.fault.problem != NULL && game.fault.where.start < game.start;
        if (is_in_step && !has_earlier_fault) {
            last = game.start;
        }
        pgn_finish_game(&reader);
        is_in_step = is_in_step || reader.words_read > 0;
        ran_out = reader.ran_out && !is_all;
    }
    return last;
}

/* Only one thread at a time can cut, so it reads as short a tail of the text as will do. */
size_t cut_find(Span text, bool is_all)
{
    for (size_t tail = FIRST_TAIL; tail < text.length; tail *= 4) {
        const char *tag = tags_find_line((Span){span_end(text) - tail, tail});
        if (tag != NULL && is_outside_comments(text.start, tag)) {
            const char *cut = last_game_start(span_between(tag, span_end(text)), false, is_all);
            if (cut != NULL) {
                return (size_t)(cut - text.start);
            }
        }
    }
    const char *cut = last_game_start(text, true, is_all);
    return cut != NULL ? (size_t)(cut - text.start) : 0;
}

size_t cut_find_last(Span text)
{
    const char *cut = text.start + cut_find(text, true);
    PgnReader reader = pgn_reader(span_between(cut, span_end(text)), NULL);
    for (PgnGame game; pgn_next_game(&reader, &game);) {
        pgn_finish_game(&reader);
    }
    return (size_t)((reader.result_end != NULL ? reader.result_end : cut) - text.start);
}

size_t cut_find_gap(Span text)
{
    PgnReader reader = pgn_reader(text, NULL);
    const char *gap = text.start;
    for (PgnGame game; pgn_next_game(&reader, &game); gap = game.end) {
        pgn_finish_game(&reader);
    }
    if (span_end(text) - gap <= FIRST_TAIL) {
        return 0;
    }
    /* The last line may be the first half of a tag. */
    for (size_t cut = text.length - 1; cut > text.length - FIRST_TAIL; cut--) {
        if (words_is_line_end(text.start[cut - 1]) && text.start[cut] != '\n') {
            return cut;
        }
    }
    return text.length - 1;
}
