/* The second half of the PGN reader: the moves of a game, and where they end. */

#include "board/text.h"
#include "board/utf8.h"
#include "pgn/comment.h"
#include "pgn/pgn.h"

enum { MOST_HEADING_LINES = 10 };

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

static bool is_first_move_number(const char *line)
{
    return line[0] == '1' && line[1] == '.' && text_is_letter(*words_skip_space(line + 2));
}

static bool is_before_next_game(const char *cursor)
{
    cursor = words_skip_space(cursor);
    return *cursor == '\0' || tags_start_at(cursor) || is_first_move_number(cursor);
}

static bool are_headings_before_game(const char *line)
{
    for (int count = 0; count < MOST_HEADING_LINES; count++) {
        const char *end = tags_heading_end(line);
        if (words_start_moves(line) || !words_are_prose(span_between(line, end))) {
            return false;
        }
        if (is_before_next_game(end)) {
            return true;
        }
        line = words_skip_space(end);
    }
    return false;
}

/* Only a variation on the first move can hold a move 1, right after its opening or a comment. */
static bool variation_may_start(const PgnReader *reader, const char *place)
{
    while (text_is_space(place[-1])) {
        place--;
    }
    return reader->words_read <= 1 && (place[-1] == '(' || place[-1] == '}');
}

/* Where a game has no result, or leaves a variation open, a line may show that it is over: a new
 * move 1, or headings. */
static bool line_ends_game(const PgnReader *reader, const char *previous_end, const char *line)
{
    const Span gap = span_between(previous_end, line);
    if (reader->depth > 0) {
        return is_first_move_number(line) && words_have_blank_line(gap) &&
               !variation_may_start(reader, previous_end);
    }
    if (reader->words_read == 0) {
        return false;
    }
    if (is_first_move_number(line)) {
        return reader->words_read > 1 || words_have_blank_line(gap);
    }
    return words_have_blank_line(gap) && are_headings_before_game(line);
}

static void start_line(PgnReader *reader)
{
    const char *previous_end = reader->cursor;
    reader->cursor = words_skip_space(previous_end);
    if (*reader->cursor == '%') {
        reader->cursor = words_line_end(reader->cursor);
    } else if (line_ends_game(reader, previous_end, reader->cursor)) {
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

/* When both players lose, the result is spelled as castling is. */
static bool is_double_forfeit(const PgnReader *reader, Span word)
{
    return span_is(word, "0-0") && span_is(reader->game->tags[TAG_RESULT], "0-0") &&
           is_before_next_game(span_end(word));
}

/* The dash of 1 - 0 is a word of its own, and the one place where a leap stops. */
static bool is_spaced_result(const PgnReader *reader, Span word, Result *result)
{
    return span_is(word, "-") && word.start - reader->game->start > 2 &&
           text_is_space(word.start[-3]) && word.start[1] == ' ' &&
           words_to_result((Span){word.start - 2, strlen("1 - 0")}, result);
}

/* Takes a word of any kind, and says whether it should be a move of the main line. */
static bool take_word(PgnReader *reader, Span word)
{
    reader->cursor = span_end(word);
    if (reader->depth > 0) {
        return false;
    }
    Result result = RESULT_NONE;
    if (is_spaced_result(reader, word, &result)) {
        reader->cursor += strlen(" 0");
    } else if (!words_to_result(word, &result) && !is_double_forfeit(reader, word)) {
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
    } else if (*start == ')') {
        close_variation(reader);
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
    const bool goes_on =
        text_is_letter(*line) || (text_is_digit(*line) && !is_first_move_number(line));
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

/* Leaps over moves to the next stop, and takes the token that it is part of. */
static void leap(PgnReader *reader)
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
    if (reader->memo != NULL && reader->parsed.form != FORM_UNREADABLE &&
        *move->word.start != '0') {
        memo_remember(reader->memo, move->word, move->notation);
    }
    return 1;
}

/* A word that has been read as a move once needs no second look. Taking many in one tight loop lets
 * the processor overlap them, which it cannot do when each is replayed in between. */
static size_t recall_moves(PgnReader *reader)
{
    const char *cursor = reader->cursor;
    const char *end = reader->end;
    Memo *memo = reader->memo;
    WrittenMove *move = reader->queue;
    while (move < reader->queue + PGN_QUEUE_SIZE) {
        const char *start = skip_move_number(cursor);
        size_t length = 0;
        const Notation *notation =
            end - start >= MEMO_WINDOW ? memo_recall(memo, start, &length) : NULL;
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
        if (reader->depth > 0) {
            leap(reader);
        } else if (reader->memo == NULL || (count = recall_moves(reader)) == 0) {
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
        leap(reader);
    }
    reader->game->end = reader->cursor;
}
