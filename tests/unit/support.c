#include "support.h"

#include <string.h>

#include "board/wordboard_file.h"

void assert_contains(const char *text, const char *part)
{
    if (strstr(text, part) == NULL) {
        fail_msg("\"%s\" is not in \"%s\"", part, text);
    }
}

LineReader *support_reader(const char *text)
{
    Error error;
    LineReader *reader = reader_from_text("test", text, &error);
    assert_non_null(reader);
    return reader;
}

void support_board(WordBoard *board, const char *text)
{
    Error error;
    LineReader *reader = support_reader(text);
    if (!wordboard_read(reader, board, &error)) {
        fail_msg("line %zu: %s", error.line, error.message);
    }
    reader_close(reader);
}
