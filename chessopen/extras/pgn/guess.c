#include "pgn/guess.h"

#include "chess/notation.h"
#include "pgn/tags.h"

enum { MOST_HEADING_LINES = 10 };

bool guess_result(Span word, Result *result)
{
    static const struct {
        const char *text;
        Result result;
    } spellings[] = {
        {"1-0", RESULT_WHITE},    {"0-1", RESULT_BLACK},      {"1/2-1/2", RESULT_DRAW},
        {"*", RESULT_NONE},       {"1/2", RESULT_DRAW},       {"½-½", RESULT_DRAW},
        {"1–0", RESULT_WHITE},    {"0–1", RESULT_BLACK},      {"½–½", RESULT_DRAW},
        {"1/2–1/2", RESULT_DRAW}, {"\xBD-\xBD", RESULT_DRAW}, {"1:0", RESULT_WHITE},
        {"0:1", RESULT_BLACK},    {"1 - 0", RESULT_WHITE},    {"0 - 1", RESULT_BLACK},
        {"0.5-0.5", RESULT_DRAW}, {"5-0.5", RESULT_DRAW}, /* what is left once "0." has passed for a
                                                             move number */
    };
    if (word.length == 0 || text_is_letter(*word.start)) {
        return false;
    }
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        if (span_is(word, spellings[i].text)) {
            *result = spellings[i].result;
            return true;
        }
    }
    return false;
}

bool guess_spaced_result(Span word, const char *game_start, Result *result)
{
    return span_is(word, "-") && word.start - game_start > 2 && text_is_space(word.start[-3]) &&
           word.start[1] == ' ' && guess_result((Span){word.start - 2, strlen("1 - 0")}, result);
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

bool guess_first_tag(const char *cursor)
{
    return *cursor == '[' && (tags_start_at(cursor) || tags_read_name(&cursor) != TAG_OTHER);
}

static Span word_after(const char *cursor)
{
    const char *start = words_skip_space(cursor);
    return span_between(start, words_end(start));
}

static bool is_move(Span word)
{
    const MoveForm form = word.length > 0 ? notation_parse(word).form : FORM_UNREADABLE;
    return form != FORM_UNREADABLE && form != FORM_NULL;
}

/* The word that starts here, or the * or the 1 - 0 that ends a game. */
static Span token_at(const char *start)
{
    const size_t spaced = strlen("1 - 0");
    if (strncmp(start, "1 - 0", spaced) == 0 || strncmp(start, "0 - 1", spaced) == 0) {
        return (Span){start, spaced};
    }
    return span_between(start, *start == '*' ? start + 1 : words_end(start));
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
        const size_t digits = strspn(cursor, "0123456789");
        const Span token = cursor[digits] == '.' ? (Span){cursor, digits + 1} : token_at(cursor);
        if (token.length == 0) {
            return false;
        }
        cursor = span_end(token);
        Result result;
        if (guess_result(token, &result)) {
            const char next = cursor[strspn(cursor, " \t")];
            return next == '\0' || next == '[' || words_is_line_end(next);
        }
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
           (*after_digits == '.' && is_move(word_after(span_end(first)))) ||
           (line[0] == '1' && line[1] == '.' && has_digit(first) && goes_on_as_game(line + 2));
}

const char *guess_heading_end(const char *start)
{
    const char *end = start + strcspn(start, "[\r\n");
    while (*end == '[' && !tags_start_at(end)) {
        end += 1 + strcspn(end + 1, "[\r\n");
    }
    return end;
}

/* Is there no move, move number, result or comment on the line? */
static bool is_prose(Span line)
{
    Result result;
    for (Span word = word_after(line.start); word.start < span_end(line);) {
        const bool is_move_number = word.start[strspn(word.start, "0123456789")] == '.';
        if (is_move_number || is_move(word) || guess_result(token_at(word.start), &result) ||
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
