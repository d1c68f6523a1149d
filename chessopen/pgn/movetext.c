/* The second half of the PGN reader: the moves of a game, and where they end. */

#include "board/text.h"
#include "board/utf8.h"
#include "pgn/comment.h"
#include "pgn/pgn.h"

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

static bool is_before_next_game(const char *cursor)
{
    cursor = words_skip_space(cursor);
    return *cursor == '\0' || tags_start_at(cursor);
}

static bool is_first_move_number(const char *line)
{
    return line[0] == '1' && line[1] == '.' && text_is_letter(*words_skip_space(line + 2));
}

/* Where a game has no result, a line may show that it is over: a new move 1, or a heading. */
static bool line_ends_game(const PgnReader *reader, const char *previous_end, const char *line)
{
    if (reader->depth > 0) {
        return false;
    }
    const bool follows_blank =
        line - previous_end > 1 && words_count_lines(span_between(previous_end, line)) > 1;
    if (is_first_move_number(line)) {
        return reader->words_read > (follows_blank ? 0 : 1);
    }
    return follows_blank && words_are_prose(line) && is_before_next_game(words_line_end(line));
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

/* Takes a word of any kind, and says whether it should be a move of the main line. */
static bool take_word(PgnReader *reader, Span word)
{
    reader->cursor = span_end(word);
    if (reader->depth > 0) {
        return false;
    }
    Result result = RESULT_NONE;
    if (words_to_result(word, &result) || is_double_forfeit(reader, word)) {
        end_game(reader, result);
        return false;
    }
    return !words_is_remark(word);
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

static const char *skip_move_number(const char *start)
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

/* Nearly every word is like e4, Nf3, exd5 or O-O, which no result or remark is. */
static bool is_plainly_move(Span word)
{
    return word.length > 1 && text_is_letter(word.start[0]) & (word.start[1] != '.') &
                                  (word.start[1] != 'p') & (word.start[1] >= '-') &
                                  !text_is_upper(word.start[1]);
}

/* Takes the next token, and says whether it is a word that should be a move of the main line. */
static bool take_token(PgnReader *reader, Span *word)
{
    const char *start = skip_move_number(reader->cursor + (*reader->cursor == ' '));
    *word = span_between(start, words_end(start));
    if (is_plainly_move(*word)) {
        reader->cursor = span_end(*word);
        return reader->depth == 0;
    }
    reader->cursor = start;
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

/* Leaps over moves to the next character that could bear on where the game or a variation ends,
 * and takes the token that it is part of. The last byte here starts a typeset dash. */
static void leap(PgnReader *reader)
{
    const char *stop = reader->cursor + strcspn(reader->cursor, "\n\r{;()[*-/\xE2");
    const char *start = stop;
    if (*stop == '-' || *stop == '/' || *stop == '\xE2') {
        while (start > reader->cursor && start[-1] != ' ') {
            start--;
        }
    }
    reader->cursor = start;
    Span word;
    while (reader->is_in_game && reader->cursor <= stop) {
        take_token(reader, &word);
    }
}

bool pgn_next_move(PgnReader *reader, Span *word)
{
    while (reader->is_in_game) {
        if (reader->depth > 0) {
            leap(reader);
        } else if (take_token(reader, word)) {
            reader->words_read++;
            return true;
        }
    }
    return false;
}

void pgn_finish_game(PgnReader *reader)
{
    Span word;
    while (reader->words_read < 2 && pgn_next_move(reader, &word)) {
        /* line_ends_game has to know whether there were two moves. */
    }
    while (reader->is_in_game) {
        leap(reader);
    }
    reader->game->end = reader->cursor;
}
