#include "line.h"

#include <string.h>

#include "board/text.h"

enum { SHOWN_WIDTH = 60 };

static bool is_line_end(char c)
{
    return c == '\n' || c == '\r';
}

Line line_next(const Buffer *output, size_t *offset)
{
    const char *bytes = buffer_text(output);
    const size_t start = *offset;
    size_t end = start;
    while (end < output->length && !is_line_end(bytes[end])) {
        end++;
    }
    if (end < output->length) {
        end += bytes[end] == '\r' && bytes[end + 1] == '\n' ? 2 : 1;
    }
    *offset = end;
    return (Line){bytes + start, end - start};
}

static Line without_last(Line line, bool (*is_dropped)(char))
{
    while (line.length > 0 && is_dropped(line.bytes[line.length - 1])) {
        line.length--;
    }
    return line;
}

Line line_without_end(Line line)
{
    return without_last(line, is_line_end);
}

Line line_without_trailing_space(Line line)
{
    return without_last(line, text_is_space);
}

bool line_equals(Line a, Line b)
{
    return a.length == b.length && memcmp(a.bytes, b.bytes, a.length) == 0;
}

bool line_contains(Line line, const char *bytes, size_t count)
{
    for (size_t i = 0; i + count <= line.length; i++) {
        if (memcmp(line.bytes + i, bytes, count) == 0) {
            return true;
        }
    }
    return false;
}

static void show_byte(Buffer *out, char byte)
{
    if (byte == '\t' || byte == '\r') {
        buffer_add(out, byte == '\t' ? "\\t" : "\\r");
    } else if (byte >= ' ' && byte <= '~') {
        buffer_add_char(out, byte);
    } else if (byte != '\n') {
        buffer_printf(out, "\\x%02x", (unsigned char)byte);
    }
}

void line_show(Buffer *out, Line line, size_t from)
{
    if (line.length == 0) {
        buffer_add(out, "(end of output)");
        return;
    }
    buffer_add(out, from > 0 ? "...\"" : "\"");
    size_t i = from;
    for (; i < line.length && (i < from + SHOWN_WIDTH || line.bytes[i] == '\n'); i++) {
        show_byte(out, line.bytes[i]);
    }
    buffer_add(out, i < line.length ? "\"..." : "\"");
}
