#include "commands/wrap.h"

#include <string.h>

#include "board/utf8.h"

enum { NARROWEST_COLUMN = 20 };

/* Where the first line ends: at the last space that fits, or else after the first word. */
static const char *line_end(const char *text, size_t room)
{
    const char *space = NULL;
    size_t width = 0;
    while (*text != '\0' && (width <= room || space == NULL)) {
        space = *text == ' ' ? text : space;
        width += utf8_code_width(utf8_next(&text));
    }
    return width <= room || space == NULL ? text : space;
}

void wrap_last_column(Buffer *out, const Buffer *text, size_t indent, size_t columns)
{
    const size_t room = columns >= indent + NARROWEST_COLUMN ? columns - indent : SIZE_MAX;
    out->failed = out->failed || text->failed;
    for (const char *line = buffer_text(text);;) {
        const char *end = room != SIZE_MAX ? line_end(line, room) : line + strlen(line);
        buffer_add_bytes(out, line, (size_t)(end - line));
        buffer_end_line(out);
        if (*end == '\0') {
            return;
        }
        buffer_repeat(out, " ", indent);
        line = end + 1;
    }
}
