#include "view/wrap.h"

#include "board/utf8.h"

void wrap_add(Buffer *out, const char *text, size_t width)
{
    while (*text != '\0') {
        text = utf8_add_line(out, text, width);
        buffer_end_line(out);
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
