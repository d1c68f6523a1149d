/* The first half of the PGN reader: comments, finding the next game, and reading its tags. */

#include <assert.h>

#include "pgn/guess.h"
#include "pgn/pgn.h"
#include "pgn/vector.h"

/* Giving up at this depth keeps the search for a comment's end from reading a game many times. */
enum { DEEPEST_COMMENT = 4 };

PgnReader pgn_reader(Span text, MoveCache *cache)
{
    return (PgnReader){.cursor = text.start, .end = span_end(text), .cache = cache};
}

void pgn_blame_move(PgnGame *game, const char *problem, Span move, int ply)
{
    if (game->fault.problem == NULL) {
        game->fault = (Fault){problem, move, ply};
    }
}

void pgn_blame(PgnGame *game, const char *problem, const char *place)
{
    pgn_blame_move(game, problem, span_at(place, 0), 0);
}

void pgn_note_blemish(PgnGame *game, const char *problem, const char *place)
{
    if (game->blemish.problem == NULL) {
        game->blemish = (Fault){problem, {place, 0}, 0};
    }
}

/* By the standard the first closing brace ends a comment. But programs paste comments into others,
 * so one with braces in it runs on if they pair up before the next game's tags. `depth` is how many
 * are still open after that first one. */
static const char *nested_comment_end(PgnReader *reader, const char *closing, size_t depth)
{
    const char *brace = closing;
    while (depth > 0 && depth < DEEPEST_COMMENT) {
        const char *cursor = brace + 1;
        brace = vector_find(cursor, reader->end, '{', '}', '}');
        if (tags_find_line(span_between(cursor, brace)) != NULL) {
            return closing;
        }
        if (brace >= reader->end) {
            reader->ran_out = true;
            return closing;
        }
        depth = *brace == '{' ? depth + 1 : depth - 1;
    }
    if (depth > 0 || brace == closing) {
        return closing;
    }
    pgn_note_blemish(reader->game, "a comment holds another; expected no { inside a comment",
                     closing);
    return brace;
}

/* A comment may quote tags, so they alone do not show that its closing brace was forgotten. It
 * takes tags and then another opening brace, or no closing brace at all. */
bool pgn_skip_comment(PgnReader *reader)
{
    const char *opening = reader->cursor;
    const char *brace = opening;
    for (size_t depth = 0;; depth++) {
        const char *cursor = brace + 1;
        brace = vector_find(cursor, reader->end, '{', '}', '}');
        const bool has_run_out = brace >= reader->end;
        if (!has_run_out && *brace == '}') {
            reader->cursor = nested_comment_end(reader, brace, depth) + 1;
            return true;
        }
        const char *next_game = tags_find_line(span_between(cursor, brace));
        if (next_game != NULL || has_run_out) {
            reader->ran_out |= has_run_out;
            reader->cursor = next_game != NULL ? next_game : brace;
            pgn_blame(reader->game, "a comment is not closed; expected }", opening);
            return false;
        }
    }
}

/* Passes spaces, comments of both kinds and % lines. False after a comment that is not closed. */
static bool skip_comments(PgnReader *reader)
{
    for (;;) {
        reader->cursor = words_skip_space(reader->cursor);
        if (*reader->cursor == ';' || *reader->cursor == '%') {
            reader->cursor = words_line_end(reader->cursor);
        } else if (*reader->cursor != '{' || guess_tag_ending(reader->cursor)) {
            return true;
        } else if (!pgn_skip_comment(reader)) {
            return false;
        }
    }
}

static bool find_game(PgnReader *reader)
{
    for (;;) {
        skip_comments(reader);
        if (*reader->cursor == '\0') {
            return false;
        }
        if (guess_first_tag(reader->cursor) || guess_moves_start(reader->cursor)) {
            return true;
        }
        /* A brace that is left here opens a comment after all. */
        if (*reader->cursor == '{') {
            pgn_skip_comment(reader);
        } else {
            reader->cursor = guess_heading_end(reader->cursor);
        }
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

/* A damaged tag may be any scrap of text, so it starts no game and replaces no value. */
static void read_damaged_tag(PgnReader *reader, TagName name, const char *name_end)
{
    PgnGame *game = reader->game;
    const char *start = reader->cursor;
    reader->cursor = guess_damage_end(start);
    const bool shows_name = *start == '[' || *name_end == '"';
    if (shows_name && name_end < reader->cursor && game->tags[name].start == NULL) {
        game->tags[name] = tags_salvage_value(span_between(name_end, reader->cursor));
    }
    pgn_note_blemish(game,
                     words_is_closer(*start) ? PGN_STRAY_CLOSER
                                             : "a tag is broken; expected [Name \"value\"]",
                     start);
}

/* Reads one tag of any shape. False when it is the next game's. */
static bool read_tag(PgnReader *reader, const Blank *blank)
{
    const char *cursor = reader->cursor;
    const TagName name = tags_read_name(&cursor);
    const Span value = *reader->cursor == '[' ? tags_read_value(&cursor) : (Span){0};
    if (value.start == NULL) {
        read_damaged_tag(reader, name, cursor);
        return true;
    }
    if (name != TAG_OTHER && reader->game->tags[name].start != NULL &&
        ends_at_repeat(reader, name, blank)) {
        return false;
    }
    reader->game->tags[name] = value;
    reader->cursor = cursor;
    return true;
}

/* Returns whether moves may follow. */
static bool read_tags(PgnReader *reader, PgnGame *game)
{
    Blank blank;
    blank.next_tag = NULL;
    for (bool has_tag = *reader->cursor == '[' || guess_first_tag(reader->cursor); has_tag;) {
        const char *tidy_end = tags_read_tidy(reader->cursor, reader->end, game->tags);
        if (tidy_end > reader->cursor) {
            reader->cursor = tidy_end;
        } else if (!read_tag(reader, &blank)) {
            return false;
        }
        game->tags_end = reader->cursor;
        if (!skip_comments(reader)) {
            return false;
        }
        const char *next = reader->cursor;
        const bool is_set_apart = words_have_blank_line(span_between(game->tags_end, next));
        if (is_set_apart && guess_move_one(next)) {
            break;
        }
        if (is_set_apart && guess_first_tag(next)) {
            blank = (Blank){next, *game};
        }
        has_tag = *next == '[' || guess_damaged_tag(next, is_set_apart);
    }
    return true;
}

static Result result_in_tag(Span tag)
{
    char text[16];
    span_copy(tag, text, sizeof text);
    Result result = RESULT_NONE;
    const char *end = guess_result(text, &result);
    return end != NULL && *end == '\0' ? result : RESULT_NONE;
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
    game->blemish = (Fault){0}; /* what stands between games is no part of one */
    reader->is_in_game = read_tags(reader, game);
    game->result = result_in_tag(game->tags[TAG_RESULT]);
    return true;
}
