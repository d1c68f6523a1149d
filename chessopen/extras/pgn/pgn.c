#include "pgn/pgn.h"

#include <assert.h>

#include "board/utf8.h"
#include "pgn/guess.h"

PgnReader pgn_reader(Span text, MoveCache *cache)
{
    return (PgnReader){.cursor = text.start, .end = span_end(text), .cache = cache};
}

void pgn_blame(PgnGame *game, const char *problem, Span where, int ply)
{
    if (game->fault.problem == NULL) {
        game->fault = (Fault){problem, where, ply};
    }
}

/* Passes the comment at the cursor. One that is never closed is a fault, and gives false. A comment
 * may quote tags, so they alone do not show that its closing brace was forgotten. It takes tags and
 * then another opening brace, or no closing brace at all. */
static bool comment_skip(PgnReader *reader)
{
    const char *opening = reader->cursor;
    for (const char *cursor = opening + 1;;) {
        const char *brace = cursor + strcspn(cursor, "{}");
        if (*brace == '}') {
            reader->cursor = brace + 1;
            return true;
        }
        const char *next_game = tags_find_line(span_between(cursor, brace));
        if (next_game != NULL || *brace == '\0') {
            reader->ran_out |= *brace == '\0';
            reader->cursor = next_game != NULL ? next_game : brace;
            pgn_blame(reader->game, "a comment is not closed; expected }", (Span){opening, 0}, 0);
            return false;
        }
        cursor = brace + 1;
    }
}

/* Passes spaces, comments of both kinds and % lines. False after a comment that is not closed. */
static bool comment_skip_all(PgnReader *reader)
{
    for (;;) {
        reader->cursor = words_skip_space(reader->cursor);
        if (*reader->cursor == ';' || *reader->cursor == '%') {
            reader->cursor = words_line_end(reader->cursor);
        } else if (*reader->cursor != '{') {
            return true;
        } else if (!comment_skip(reader)) {
            return false;
        }
    }
}

static bool find_game(PgnReader *reader)
{
    for (;;) {
        comment_skip_all(reader);
        if (*reader->cursor == '\0') {
            return false;
        }
        if (guess_first_tag(reader->cursor) || guess_moves_start(reader->cursor)) {
            return true;
        }
        reader->cursor = guess_heading_end(reader->cursor);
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
        if (guess_first_tag(reader->cursor) &&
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
    guess_result(game->tags[TAG_RESULT], &game->result);
    return true;
}

static void blame(PgnReader *reader, const char *problem, const char *place)
{
    pgn_blame(reader->game, problem, (Span){place, 0}, 0);
}

static void end_game(PgnReader *reader, Result result)
{
    if (reader->depth > 0) {
        blame(reader, "a variation is not closed; expected )", reader->variation);
    }
    if (reader->game->result == RESULT_NONE) {
        reader->game->result = result;
    }
    reader->is_in_game = false;
}

static void start_line(PgnReader *reader)
{
    const char *previous_end = reader->cursor;
    reader->cursor = words_skip_space(previous_end);
    if (*reader->cursor == '%') {
        reader->cursor = words_line_end(reader->cursor);
    } else if (guess_line_ends_game(span_between(previous_end, reader->cursor), reader->words_read,
                                    reader->depth > 0)) {
        end_game(reader, RESULT_NONE);
    }
}

static void open_variation(PgnReader *reader)
{
    if (reader->depth == 0) {
        reader->variation = reader->cursor;
    }
    if (++reader->depth > PGN_MAX_DEPTH) {
        blame(reader, "variations are nested deeper than the limit of 1,000", reader->cursor);
    }
    reader->cursor++;
}

static void close_variation(PgnReader *reader)
{
    if (reader->depth == 0) {
        blame(reader, "a ) closes no variation", reader->cursor);
    } else {
        reader->depth--;
    }
    reader->cursor++;
}

/* Takes a word of any kind, and says whether it should be a move of the main line. */
static bool take_word(PgnReader *reader, Span word)
{
    reader->cursor = span_end(word);
    Result result = RESULT_NONE;
    if (reader->depth > 0) {
        return reader->reads_variations && !guess_result(word, &result) && !words_is_remark(word);
    }
    if (guess_spaced_result(word, reader->game->start, &result)) {
        reader->cursor += strlen(" 0");
    } else if (!guess_result(word, &result) &&
               !guess_double_forfeit(word, reader->game->tags[TAG_RESULT])) {
        return !words_is_remark(word);
    }
    reader->result_end = reader->cursor;
    end_game(reader, result);
    return false;
}

static bool take_other(PgnReader *reader, Span *word)
{
    const char *start = reader->cursor;
    if (*start == '\0' || tags_start_at(start)) {
        end_game(reader, RESULT_NONE);
        return false;
    }
    *word = span_between(start, *start == '*' ? start + 1 : words_end(start + (*start == '[')));
    if (word->length > 0) {
        return take_word(reader, *word);
    }
    utf8_next(&reader->cursor); /* a space, a sign of evaluation, or the $ before a number */
    return false;
}

/* Passes a move number, if there is one. */
static inline const char *skip_move_number(const char *start)
{
    const char *cursor = start;
    while (text_is_digit(*cursor)) {
        cursor++;
    }
    if (*cursor != '.') {
        return start;
    }
    while (*cursor == '.' || *cursor == ' ') {
        cursor++;
    }
    return cursor;
}

/* Takes the next token, and says whether it is a word that should be a move of the main line. */
static bool take_token(PgnReader *reader, Span *word)
{
    const char *start = skip_move_number(reader->cursor + (*reader->cursor == ' '));
    if (start != reader->cursor) {
        reader->cursor = start;
        return false;
    }
    if (words_is_line_end(*start)) {
        start_line(reader);
    } else if (*start == '{') {
        reader->is_in_game = comment_skip(reader);
    } else if (*start == ';') {
        reader->cursor = words_line_end(start);
    } else if (*start == '(') {
        open_variation(reader);
        *word = (Span){start, 1};
        return reader->reads_variations;
    } else if (*start == ')') {
        const bool closes = reader->depth > 0;
        close_variation(reader);
        *word = (Span){start, 1};
        return reader->reads_variations && closes;
    } else {
        return take_other(reader, word);
    }
    return false;
}

/* Passes a space, or a line end that cannot end the game because the moves go on at once. */
static const char *skip_plain_gap(const char *start)
{
    const char *cursor = start + (*start == '\r');
    if (*cursor != '\n') {
        return start + (*start == ' ');
    }
    const char *line = cursor + 1;
    const bool goes_on = text_is_letter(*line) || (text_is_digit(*line) && !guess_move_one(line));
    return goes_on ? line : start;
}

/* The next character that could bear on where the game or a variation ends. The last byte in the
 * list starts a typeset dash. */
static const char *next_stop(const char *cursor)
{
    for (;;) {
        const char *stop = cursor + strcspn(cursor, "\n\r{;()[*-/:\xE2");
        cursor = *stop == '-' && stop[1] == 'O' ? stop + 1 : skip_plain_gap(stop);
        if (cursor == stop) {
            return stop;
        }
    }
}

/* Skips moves to the next stop, and takes the token that it is part of. */
static void skip_moves(PgnReader *reader)
{
    const char *stop = next_stop(reader->cursor);
    const char *start = stop;
    if (*stop == '-' || *stop == '/' || *stop == ':' || *stop == '\xE2') {
        while (start > reader->cursor && !text_is_space(start[-1])) {
            start--;
        }
    }
    reader->cursor = start;
    Span word;
    while (reader->is_in_game && reader->cursor <= stop) {
        take_token(reader, &word);
    }
}

/* Takes the next token, and queues it if it should be a move. Returns how many it queued. */
static size_t read_move(PgnReader *reader)
{
    WrittenMove *move = &reader->queue[0];
    if (!take_token(reader, &move->word)) {
        return 0;
    }
    reader->parsed = notation_parse(move->word);
    move->notation = &reader->parsed;
    /* Only a word that is a move wherever it stands is remembered: 0-0 can also be a result. */
    if (reader->cache != NULL && reader->parsed.form != FORM_UNREADABLE &&
        *move->word.start != '0') {
        move_cache_add(reader->cache, move->word, move->notation);
    }
    return 1;
}

/* A word that has been read as a move once needs no second look. Taking many in one tight loop lets
 * the processor overlap them, which it cannot do when each is replayed in between. */
static size_t read_cached_moves(PgnReader *reader)
{
    const char *cursor = reader->cursor;
    const char *end = reader->end;
    MoveCache *cache = reader->cache;
    WrittenMove *move = reader->queue;
    while (move < reader->queue + PGN_QUEUE_SIZE) {
        const char *start = skip_move_number(cursor);
        size_t length = 0;
        const Notation *notation =
            end - start >= MOVE_CACHE_WINDOW ? move_cache_find(cache, start, &length) : NULL;
        if (notation == NULL) {
            cursor = skip_plain_gap(start);
            if (cursor == start) {
                break;
            }
        } else {
            *move++ = (WrittenMove){{start, length}, notation};
            cursor = start[length] == ' ' ? start + length + 1 : skip_plain_gap(start + length);
        }
    }
    reader->cursor = cursor;
    return (size_t)(move - reader->queue);
}

bool pgn_fill_queue(PgnReader *reader)
{
    size_t count = 0;
    while (count == 0 && reader->is_in_game) {
        if (reader->depth > 0 && !reader->reads_variations) {
            skip_moves(reader);
        } else if (reader->cache == NULL || (count = read_cached_moves(reader)) == 0) {
            count = read_move(reader);
        }
    }
    reader->words_read += count;
    reader->queue_length = count;
    reader->queue_used = 0;
    return count > 0;
}

void pgn_finish_game(PgnReader *reader)
{
    while (reader->words_read < 2 && pgn_fill_queue(reader)) {
        /* line_ends_game has to know whether there were two moves. */
    }
    while (reader->is_in_game) {
        skip_moves(reader);
    }
    reader->game->end = reader->cursor;
}
