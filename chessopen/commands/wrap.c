#include "commands/wrap.h"

#include "board/utf8.h"

enum { NARROWEST_COLUMN = 20 };

void wrap_last_column(Buffer *out, const Buffer *text, size_t indent, size_t columns)
{
    const size_t room = columns >= indent + NARROWEST_COLUMN ? columns - indent : SIZE_MAX;
    out->failed = out->failed || text->failed;
    for (const char *rest = buffer_text(text);; buffer_repeat(out, " ", indent)) {
        rest = utf8_add_line(out, rest, room);
        buffer_end_line(out);
        if (*rest == '\0') {
            return;
        }
    }
}
