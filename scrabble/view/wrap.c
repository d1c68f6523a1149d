#include "view/wrap.h"

#include "board/utf8.h"

void wrap_add(Buffer *out, const char *text, size_t width)
{
    while (*text != '\0') {
        const char *end = utf8_find_break(text, width);
        buffer_add_bytes(out, text, (size_t)(end - text));
        buffer_end_line(out);
        text = *end == ' ' || *end == '\n' ? end + 1 : end;
    }
}

int wrap_count_lines(const char *text)
{
    int count = 0;
    for (; *text != '\0'; text++) {
        count += *text == '\n';
    }
    return count;
}
