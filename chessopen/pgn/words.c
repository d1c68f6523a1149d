#include "pgn/words.h"

#include "board/text.h"
#include "board/utf8.h"
#include "chess/notation.h"

enum { CONTROL_Z = 0x1A, ONE_HALF = 0xBD, GREEK_DELTA = 0x394 };

const char *words_result_text(Result result)
{
    static const char *const texts[] = {"1-0", "1/2-1/2", "0-1", "*"};
    return texts[result];
}

bool words_to_result(Span word, Result *result)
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

static bool is_ascii_in_word(char c)
{
    static const bool ends_word[128] = {
        ['{'] = true, ['('] = true, [')'] = true, ['['] = true,
        [';'] = true, ['$'] = true, ['*'] = true, [','] = true,
    };
    const unsigned char byte = (unsigned char)c;
    return byte > ' ' && byte < 0x80 && !ends_word[byte];
}

/* Beyond ASCII, words hold letters, dashes and figurines. The rest are signs of evaluation. */
static bool is_code_in_word(uint32_t code)
{
    const bool is_letter = (code >= 0xC0 && code < 0x2000 && code != GREEK_DELTA) ||
                           (code > 0x3000 && code != UTF8_BYTE_ORDER_MARK);
    return is_letter || code == ONE_HALF || (code >= 0x2010 && code <= 0x2015) ||
           (code >= 0x2654 && code <= 0x265F);
}

/* Is this the (Q) of e8(Q)? */
static bool is_promotion(const char *text)
{
    return text[0] == '(' && (text[-1] == '1' || text[-1] == '8') && text[1] != '\0' &&
           strchr("QRBN", text[1]) != NULL && text[2] == ')';
}

const char *words_end(const char *start)
{
    for (const char *end = start;;) {
        while (is_ascii_in_word(*end)) {
            end++;
        }
        const char *next = end;
        if (end > start && is_promotion(end)) {
            next += strlen("(Q)");
        } else if ((unsigned char)*end < 0x80 || !is_code_in_word(utf8_next(&next))) {
            return end;
        }
        end = next;
    }
}

bool words_is_remark(Span word)
{
    static const char *const remarks[] = {"e.p.", "e.p", "ep", "N", "TN", "D", "RR"};
    if (text_is_letter(word.start[0]) && text_is_digit(span_end(word)[-1])) {
        return false;
    }
    const Span bare = notation_without_marks(word);
    for (size_t i = 0; i < sizeof remarks / sizeof *remarks; i++) {
        if (span_is(bare, remarks[i])) {
            return true;
        }
    }
    const bool is_null_move = span_is(word, "--") || span_is(word, "0000");
    return !is_null_move && (strspn(word.start, "!?+-=/~#<>&^_|.") >= word.length ||
                             strspn(word.start, "0123456789") >= word.length);
}

static bool is_unusual_space(uint32_t code)
{
    return code == UTF8_BYTE_ORDER_MARK || code == UTF8_NO_BREAK_SPACE ||
           (code >= 0x2000 && code <= 0x200B) || code == 0x202F || code == 0x3000;
}

const char *words_skip_space(const char *cursor)
{
    for (;;) {
        while (text_is_space(*cursor) || *cursor == CONTROL_Z) {
            cursor++;
        }
        const char *next = cursor;
        if ((unsigned char)*cursor < 0x80 || !is_unusual_space(utf8_next(&next))) {
            return cursor;
        }
        cursor = next;
    }
}

const char *words_line_end(const char *cursor)
{
    return cursor + strcspn(cursor, "\r\n");
}

size_t words_count_lines(Span span)
{
    /* Short runs with a one-byte total let the compiler test many bytes at once. */
    enum { RUN = 240 };
    size_t count = 0;
    for (size_t done = 0; done < span.length; done += RUN) {
        const char *run = span.start + done;
        const size_t length = span.length - done < RUN ? span.length - done : RUN;
        uint8_t in_run = 0;
        for (size_t i = 0; i < length; i++) {
            in_run += (uint8_t)((run[i] == '\n') | ((run[i] == '\r') & (run[i + 1] != '\n')));
        }
        count += in_run;
    }
    return count;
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
        if (words_to_result(token, &result)) {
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

bool words_start_moves(const char *line)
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

bool words_are_prose(Span line)
{
    Result result;
    for (Span word = word_after(line.start); word.start < span_end(line);) {
        const bool is_move_number = word.start[strspn(word.start, "0123456789")] == '.';
        if (is_move_number || is_move(word) || words_to_result(token_at(word.start), &result) ||
            strchr("{[*", *word.start) != NULL) {
            return false;
        }
        word = word_after(word.start + (word.length > 0 ? word.length : 1));
    }
    return true;
}
