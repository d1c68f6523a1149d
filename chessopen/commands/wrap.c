#include "commands/wrap.h"

#include "board/utf8.h"

enum { NARROWEST_COLUMN = 20 };

const char *wrap_one_line(Buffer *out, const char *text, size_t width)
{
    const char *end = utf8_find_break(text, width);
    buffer_add_bytes(out, text, (size_t)(end - text));
    return *end == ' ' || *end == '\n' ? end + 1 : end;
}

void wrap_last_column(Buffer *out, const Buffer *text, size_t indent, size_t columns)
{
    const size_t room = columns >= indent + NARROWEST_COLUMN ? columns - indent : SIZE_MAX;
    out->failed = out->failed || text->failed;
    for (const char *rest = buffer_text(text);; buffer_repeat(out, " ", indent)) {
        rest = wrap_one_line(out, rest, room);
        buffer_end_line(out);
        if (*rest == '\0') {
            return;
        }
    }
}
