#include "view/wrap.h"

#include "board/utf8.h"

/* Where the first line stops. It takes at least one character, however narrow the width. */
static const char *find_break(const char *text, size_t width)
{
    const char *last_space = NULL;
    const char *cursor = text;
    for (size_t used = 0; *cursor != '\0' && *cursor != '\n';) {
        const char *character = cursor;
        last_space = *character == ' ' ? character : last_space;
        used += utf8_code_width(utf8_next(&cursor));
        if (used > width && character > text) {
            return last_space != NULL ? last_space : character;
        }
    }
    return cursor;
}

void wrap_add(Buffer *out, const char *text, size_t width)
{
    while (*text != '\0') {
        const char *end = find_break(text, width);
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
