#include "arguments.h"

#include "board/buffer.h"
#include "board/text.h"

static bool is_escape(const char *c, char quote)
{
    if (c[0] != '\\' || c[1] == '\0' || quote == '\'') {
        return false;
    }
    return quote == '\0' || c[1] == '"' || c[1] == '\\';
}

static bool read_word(const char **cursor, Buffer *word, Error *error)
{
    char quote = '\0';
    const char *c = *cursor;
    for (; *c != '\0' && (quote != '\0' || !text_is_space(*c)); c++) {
        if (is_escape(c, quote)) {
            buffer_add_char(word, *++c);
        } else if (*c == quote) {
            quote = '\0';
        } else if (quote == '\0' && (*c == '"' || *c == '\'')) {
            quote = *c;
        } else {
            buffer_add_char(word, *c);
        }
    }
    *cursor = c;
    if (quote != '\0') {
        return error_set(error, "expected a closing %c before the end of the line", quote);
    }
    return !word->failed || error_no_memory(error);
}

static bool split_line(const char *line, List *words, Error *error)
{
    bool ok = true;
    while (ok && *line != '\0') {
        if (text_is_space(*line)) {
            line++;
            continue;
        }
        Buffer word = {0};
        ok = read_word(&line, &word, error) && list_add(words, buffer_text(&word), error);
        buffer_free(&word);
    }
    return ok;
}

bool arguments_read(LineReader *reader, List *words, Error *error)
{
    char *line = NULL;
    ReadStatus status = READ_OK;
    while ((status = reader_next(reader, &line, error)) == READ_OK) {
        if (!split_line(line, words, error)) {
            return reader_blame(reader, error);
        }
    }
    return status == READ_END;
}
