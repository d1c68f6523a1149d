#include "pgn/guess.h"

#include "board/utf8.h"
#include "chess/notation.h"
#include "pgn/tags.h"

enum { MOST_HEADING_LINES = 10 };

/* Passes a player's score, which it gives in half points. NULL when none starts here. */
static const char *skip_score(const char *text, int *halves)
{
    *halves = 1;
    if ((text[0] == '1' && text[1] == '/' && text[2] == '2') ||
        (text[0] == '0' && text[1] == '.' && text[2] == '5')) {
        return text + 3;
    }
    if (*text == '0' || *text == '1') {
        *halves = *text == '1' ? 2 : 0;
        return text + 1;
    }
    return (unsigned char)*text >= 0x80 && utf8_next(&text) == WORDS_ONE_HALF ? text : NULL;
}

/* Passes a dash of any length or a colon, and a space on either side. NULL when there is none. */
static const char *skip_dash(const char *text)
{
    text += *text == ' ';
    if (*text == '-' || *text == ':') {
        text++;
    } else if ((unsigned char)*text < 0x80 || !words_is_typeset_dash(utf8_next(&text))) {
        return NULL;
    }
    return text + (*text == ' ');
}

/* A result is a star, or two scores that add up to a point, or a lone 1/2. */
const char *guess_result(const char *start, Result *result)
{
    if (*start == '*') {
        *result = RESULT_NONE;
        return start + 1;
    }
    int white = 0;
    int black = 0;
    const char *first_end = skip_score(start, &white);
    if (first_end == NULL) {
        return NULL;
    }
    const char *second = skip_dash(first_end);
    const char *end = second != NULL ? skip_score(second, &black) : NULL;
    if (end == NULL || white + black != 2) {
        end = white == 1 && *start == '1' ? first_end : NULL;
    }
    if (end == NULL || words_end(end) != end) {
        return NULL;
    }
    static const Result by_white_halves[] = {RESULT_BLACK, RESULT_DRAW, RESULT_WHITE};
    *result = by_white_halves[white];
    return end;
}

static bool is_result(const char *start)
{
    Result result;
    return guess_result(start, &result) != NULL;
}

Span guess_word(const char *start)
{
    const Span word = span_between(start, words_end(start));
    for (size_t length = 1; length < word.length; length++) {
        if (is_result(start + length)) {
            return notation_parse(word).form == FORM_UNREADABLE ? (Span){start, length} : word;
        }
    }
    return word;
}

static bool is_before_next_game(const char *cursor)
{
    cursor = words_skip_space(cursor);
    return *cursor == '\0' || tags_start_at(cursor) || guess_move_one(cursor);
}

bool guess_double_forfeit(Span word, Span result_tag)
{
    return span_is(word, "0-0") && span_is(result_tag, "0-0") &&
           is_before_next_game(span_end(word));
}

bool guess_tag_ending(const char *line)
{
    const char *stop = line + strcspn(line, "[]}\r\n");
    return stop > line && stop[-1] == '"' && stop[0] == ']' &&
           words_is_line_end(stop[1 + strspn(stop + 1, " \t")]);
}

bool guess_first_tag(const char *cursor)
{
    const char *rest = cursor;
    return tags_start_at(cursor) || (*cursor != '\0' && tags_read_name(&rest) != TAG_OTHER &&
                                     (*cursor == '[' || guess_tag_ending(cursor)));
}

static Span word_after(const char *cursor)
{
    return guess_word(words_skip_space(cursor));
}

static bool is_move(Span word)
{
    const MoveForm form = word.length > 0 ? notation_parse(word).form : FORM_UNREADABLE;
    return form != FORM_UNREADABLE && form != FORM_NULL;
}

/* Moves that cannot be read, such as those of another language, still show by their second number
 * or by a result at the end of the line. It never looks past a result, where a chunk may end. */
static bool goes_on_as_game(const char *cursor)
{
    for (;;) {
        cursor += strspn(cursor, " \t");
        if (cursor[0] == '2' && cursor[1] == '.') {
            return !text_is_digit(cursor[2]); /* 2.3.2024 is a date */
        }
        Result result;
        const char *result_end = guess_result(cursor, &result);
        if (result_end != NULL) {
            const char next = result_end[strspn(result_end, " \t")];
            return next == '\0' || next == '[' || words_is_line_end(next);
        }
        const size_t digits = strspn(cursor, "0123456789");
        const char *end =
            cursor[digits] == '.' ? cursor + digits + 1 : span_end(guess_word(cursor));
        if (end == cursor) {
            return false;
        }
        cursor = end;
    }
}

/* A first move names a rank in any notation, and the player in `1. Smith - Jones 1-0` does not. */
static bool has_digit(Span word)
{
    for (size_t i = 0; i < word.length; i++) {
        if (text_is_digit(word.start[i])) {
            return true;
        }
    }
    return false;
}

bool guess_moves_start(const char *line)
{
    if (!text_is_digit(*line)) {
        /* A capital keeps a heading such as "B12 Caro-Kann" or "A1 group" from being a move. */
        return is_move(word_after(line)) && !(text_is_upper(line[0]) && text_is_digit(line[1]));
    }
    /* After a number the second word will do, so that a slip in the first is reported. */
    const char *after_digits = line + strspn(line, "0123456789");
    const Span first = word_after(after_digits + strspn(after_digits, ". "));
    return *first.start == '{' || is_move(first) ||
           (*after_digits == '.' && !is_result(first.start) &&
            is_move(word_after(span_end(first)))) ||
           (line[0] == '1' && line[1] == '.' && has_digit(first) && goes_on_as_game(line + 2));
}

static bool is_move_number(const char *word)
{
    return word[strspn(word, "0123456789")] == '.';
}

bool guess_damaged_tag(const char *cursor, bool is_set_apart)
{
    if (words_is_closer(*cursor) || guess_tag_ending(cursor)) {
        return true;
    }
    if (is_set_apart || *cursor == '\0' || is_result(cursor)) {
        return false;
    }
    /* Moves may follow signs, as in "... e5". */
    const char *word = cursor + strspn(cursor, "(.-<> \xE2\x80\xA6");
    const bool has_word = words_end(word) > word;
    return !has_word ||
           !(guess_moves_start(word) || (text_is_digit(*word) && is_move_number(word)));
}

const char *guess_damage_end(const char *start)
{
    const char *end = start + 1;
    if (words_is_closer(*start)) {
        return end;
    }
    if (guess_tag_ending(start + (*start == '['))) {
        return strchr(start, ']') + 1;
    }
    for (bool is_quoted = *start == '"'; end[-1] != ']'; end++) {
        const bool starts_moves =
            !is_quoted && (*end == '{' || (!text_is_digit(end[-1]) && guess_move_one(end)));
        if (*end == '\0' || words_is_line_end(*end) || tags_start_at(end) || starts_moves) {
            break;
        }
        is_quoted = is_quoted != (*end == '"');
    }
    return end;
}

const char *guess_heading_end(const char *start)
{
    if (words_is_closer(*start)) {
        return start + 1; /* it may stand between a result and the next game's moves */
    }
    const char *end = start;
    while (*end != '\0' && !words_is_line_end(*end) && !(*end == '[' && tags_start_at(end))) {
        end++;
    }
    return end;
}

/* Is there no move, move number, result or comment on the line? */
static bool is_prose(Span line)
{
    for (Span word = word_after(line.start); word.start < span_end(line);) {
        if (is_move_number(word.start) || is_move(word) || is_result(word.start) ||
            strchr("{[*", *word.start) != NULL) {
            return false;
        }
        word = word_after(word.start + (word.length > 0 ? word.length : 1));
    }
    return true;
}

static bool are_headings_before_game(const char *line)
{
    for (int count = 0; count < MOST_HEADING_LINES; count++) {
        const char *end = guess_heading_end(line);
        if (guess_moves_start(line) || !is_prose(span_between(line, end))) {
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
static bool variation_may_start(const char *place, size_t moves)
{
    while (text_is_space(place[-1])) {
        place--;
    }
    return moves <= 1 && (place[-1] == '(' || place[-1] == '}');
}

bool guess_line_ends_game(Span gap, size_t moves, bool is_in_variation)
{
    const char *line = span_end(gap);
    if (is_in_variation) {
        return guess_move_one(line) && words_have_blank_line(gap) &&
               !variation_may_start(gap.start, moves);
    }
    if (moves == 0) {
        return false;
    }
    if (guess_move_one(line)) {
        return moves > 1 || words_have_blank_line(gap);
    }
    return words_have_blank_line(gap) && are_headings_before_game(line);
}
