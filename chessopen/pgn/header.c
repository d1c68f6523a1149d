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

/* A tag that is broken, as [Event b] is, still shows by its name. */
static bool tag_may_open_game(const char *cursor)
{
    return *cursor == '[' && (tags_start_at(cursor) || tags_read_name(&cursor) != TAG_OTHER);
}

static bool find_game(PgnReader *reader)
{
    for (;;) {
        comment_skip_all(reader);
        if (*reader->cursor == '\0') {
            return false;
        }
        if (tag_may_open_game(reader->cursor) || words_start_moves(reader->cursor)) {
            return true;
        }
        reader->cursor = tags_heading_end(reader->cursor);
    }
}

/* The last blank line among a game's tags, and the game as it was there. */
typedef struct {
    const char *next_tag; /* NULL when there has been none */
    PgnGame game;
} Blank;

/* A game may have no moves at all, and then only a repeated tag shows that the next has begun. But
 * some programs write a tag twice, so it takes a second Event, or a blank line between the two. In
 * that case the reader goes back to the blank line. */
static bool ends_at_repeat(PgnReader *reader, TagName name, const Blank *blank)
{
    if (name == TAG_EVENT) {
        return true;
    }
    if (blank->next_tag == NULL || reader->game->tags[name].start > blank->next_tag) {
        return false;
    }
    *reader->game = blank->game;
    reader->cursor = blank->next_tag;
    return true;
}

/* Returns whether moves may follow. */
static bool read_tags(PgnReader *reader, PgnGame *game)
{
    Blank blank;
    blank.next_tag = NULL;
    while (*reader->cursor == '[') {
        const char *cursor = reader->cursor;
        const TagName name = tags_read_name(&cursor);
        /* A name at the very end of the text may be only the start of another. */
        const bool is_repeat =
            name != TAG_OTHER && game->tags[name].start != NULL && *cursor != '\0';
        if (is_repeat && ends_at_repeat(reader, name, &blank)) {
            return false;
        }
        game->tags[name] = tags_read_value(&cursor);
        if (game->tags[name].start == NULL) {
            pgn_blame(game, "a tag is broken; expected [Name \"value\"]", (Span){reader->cursor, 0},
                      0);
        }
        game->tags_end = cursor;
        reader->cursor = cursor + (*cursor == '\n');
        if (*reader->cursor == '[') {
            continue;
        }
        if (!comment_skip_all(reader)) {
            return false;
        }
        if (tag_may_open_game(reader->cursor) &&
            words_have_blank_line(span_between(cursor, reader->cursor))) {
            blank = (Blank){reader->cursor, *game};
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
