/* The first half of the PGN reader: finding the next game, and reading its tags. */

#include <assert.h>

#include "pgn/comment.h"
#include "pgn/pgn.h"

PgnReader pgn_reader(Span text, Memo *memo)
{
    return (PgnReader){.cursor = text.start, .end = span_end(text), .memo = memo};
}

void pgn_blame(PgnGame *game, const char *problem, Span where, int ply)
{
    if (game->fault.problem == NULL) {
        game->fault = (Fault){problem, where, ply};
    }
}

static bool find_game(PgnReader *reader)
{
    for (;;) {
        comment_skip_all(reader);
        if (*reader->cursor == '\0') {
            return false;
        }
        if (tags_start_at(reader->cursor) || words_start_moves(reader->cursor)) {
            return true;
        }
        reader->cursor = tags_heading_end(reader->cursor);
    }
}

/* A game may have no moves at all, and then only a repeated tag shows where the next begins. But
 * some programs write a tag twice, so it takes a blank line too, or a second Event. */
static bool opens_another_game(const PgnGame *game, const char *bracket, TagName name)
{
    return name != TAG_OTHER && game->tags[name].start != NULL &&
           (name == TAG_EVENT || words_count_lines(span_between(game->tags_end, bracket)) > 1);
}

/* Returns whether moves may follow. */
static bool read_tags(PgnReader *reader, PgnGame *game)
{
    while (*reader->cursor == '[') {
        const char *cursor = reader->cursor;
        const TagName name = tags_read_name(&cursor);
        if (opens_another_game(game, reader->cursor, name)) {
            return false;
        }
        game->tags[name] = tags_read_value(&cursor);
        if (game->tags[name].start == NULL) {
            pgn_blame(game, "a tag is broken; expected [Name \"value\"]", (Span){reader->cursor, 0},
                      0);
        }
        game->tags_end = cursor;
        reader->cursor = cursor + (*cursor == '\n');
        if (*reader->cursor != '[' && !comment_skip_all(reader)) {
            return false;
        }
    }
    return true;
}

bool pgn_next_game(PgnReader *reader, PgnGame *game)
{
    assert(!reader->is_in_game);
    *game = (PgnGame){.result = RESULT_NONE};
    reader->game = game;
    reader->words_read = 0;
    reader->depth = 0;
    reader->queue_length = reader->queue_used = 0;
    /* A comment that swallows the rest of the text must be reported, so it counts as a game. */
    if (!find_game(reader) && game->fault.problem == NULL) {
        return false;
    }
    game->start = game->tags_end = reader->cursor;
    reader->is_in_game = read_tags(reader, game);
    words_to_result(game->tags[TAG_RESULT], &game->result);
    return true;
}
