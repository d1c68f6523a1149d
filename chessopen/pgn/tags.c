#include "pgn/tags.h"

#include "board/text.h"
#include "pgn/words.h"

/* Passes spaces, but not the end of the line. */
static const char *skip_blanks(const char *cursor)
{
    while (*cursor <= ' ' || (unsigned char)*cursor >= 0x80) {
        if (*cursor == ' ' || *cursor == '\t' || *cursor == '\xA0') {
            cursor++;
        } else if (cursor[0] == '\xC2' && cursor[1] == '\xA0') {
            cursor += 2;
        } else {
            break;
        }
    }
    return cursor;
}

static inline Span name_after(const char *bracket)
{
    const char *start = skip_blanks(bracket + 1);
    const char *end = start;
    while (text_is_letter(*end) || text_is_digit(*end) || *end == '_' || *end == '-') {
        end++;
    }
    return span_between(start, end);
}

bool tags_start_at(const char *cursor)
{
    if (*cursor != '[') {
        return false;
    }
    const Span name = name_after(cursor);
    return name.length > 0 && *skip_blanks(span_end(name)) == '"';
}

const char *tags_find_line(Span span)
{
    for (const char *cursor = span.start; cursor < span_end(span); cursor++) {
        if (words_is_line_end(*cursor)) {
            const char *line = words_skip_space(cursor);
            if (line < span_end(span) && tags_start_at(line)) {
                return line;
            }
            cursor = line - 1;
        }
    }
    return NULL;
}

/* Compares letters without their case, which in ASCII is one bit. */
static bool has_letters(Span name, const char *letters)
{
    size_t i = 0;
    while (i < name.length && (name.start[i] | 0x20) == letters[i]) {
        i++;
    }
    return i == name.length;
}

static TagName identify(Span name)
{
    static const Span names[TAG_OTHER] = {
        {"event", 5},   {"site", 4},      {"date", 4},          {"white", 5},    {"black", 5},
        {"result", 6},  {"eco", 3},       {"whiteelo", 8},      {"blackelo", 8}, {"utcdate", 7},
        {"opening", 7}, {"variation", 9}, {"subvariation", 12}, {"fen", 3},      {"variant", 7},
    };
    for (int i = 0; i < TAG_OTHER; i++) {
        if (names[i].length == name.length && has_letters(name, names[i].start)) {
            return (TagName)i;
        }
    }
    return TAG_OTHER;
}

/* Is a `"]` that ends just before `after` surely the end of its tag, and not part of the value? */
static bool surely_ends_tag(const char *quote, const char *after)
{
    const char next = *skip_blanks(after);
    return words_is_line_end(next) || next == '\0' ||
           (quote[-1] != '\\' && (text_is_digit(next) || strchr("[{;*", next) != NULL));
}

TagName tags_read_name(const char **cursor)
{
    const Span name = name_after(*cursor);
    *cursor = skip_blanks(span_end(name));
    return identify(name);
}

/* The value ends at the first `"]` that is surely the end, or failing that at the last one. */
Span tags_read_value(const char **cursor)
{
    if (**cursor != '"') {
        *cursor = words_line_end(*cursor);
        return (Span){0};
    }
    const char *start = *cursor + 1;
    const char *quote = NULL;
    for (const char *stop = start;; stop++) {
        stop += strcspn(stop, "\"[\r\n");
        if (*stop == '"' && *skip_blanks(stop + 1) == ']') {
            quote = stop;
            *cursor = skip_blanks(stop + 1) + 1;
            if (surely_ends_tag(quote, *cursor)) {
                return span_between(start, quote);
            }
        } else if (*stop == '\0' || words_is_line_end(*stop) ||
                   (quote != NULL && tags_start_at(stop))) {
            *cursor = quote != NULL ? *cursor : stop;
            return quote != NULL ? span_between(start, quote) : (Span){0};
        }
    }
}

char *tags_text(Span value, char text[TAG_TEXT_SIZE])
{
    size_t length = 0;
    for (size_t i = 0; i < value.length && length < TAG_TEXT_SIZE - 1; i++) {
        const bool escapes = value.start[i] == '\\' && i + 1 < value.length &&
                             (value.start[i + 1] == '"' || value.start[i + 1] == '\\');
        i += escapes;
        if (length > 0 || value.start[i] != ' ') {
            text[length++] = value.start[i];
        }
    }
    text[length] = '\0';
    return text_trim(text);
}
