#include "board/file_kind.h"

#include <string.h>

#include "board/fields.h"
#include "board/file.h"
#include "board/text.h"
#include "file_format.h"

/* In the order of trying. The surer signs come first, since almost any text has words in it. */
static const struct {
    FileKind kind;
    const FileFormat *format;
} FORMATS[] = {
    {FILE_KIND_SAVED_GAME, &FILE_FORMAT_SAVED_GAME},
    {FILE_KIND_BOARD, &FILE_FORMAT_BOARD},
    {FILE_KIND_SCORES, &FILE_FORMAT_SCORES},
    {FILE_KIND_OPENINGS, &FILE_FORMAT_OPENINGS},
    {FILE_KIND_TTT_GAME, &FILE_FORMAT_TTT_GAME},
    {FILE_KIND_CHESS_GAMES, &FILE_FORMAT_CHESS_GAMES},
    {FILE_KIND_WORD_LIST, &FILE_FORMAT_WORD_LIST},
};
enum { FORMAT_COUNT = sizeof FORMATS / sizeof *FORMATS };

bool file_line_is_number(const char *line)
{
    return *line != '\0' && line[strspn(line, "0123456789")] == '\0';
}

bool file_head_has_headings(const FileHead *head, const char *first, const char *second)
{
    FileHead copy = *head; /* to cut up */
    for (int i = 0; i < copy.count; i++) {
        const char separator = fields_separator(copy.lines[i]);
        char *cursor = copy.lines[i];
        int found = 0;
        while (cursor != NULL) {
            const char *cell = fields_next(&cursor, separator);
            if (text_same(cell, first) || text_same(cell, second)) {
                found++;
            }
        }
        if (found == 2) {
            return true;
        }
    }
    return false;
}

static FileHead read_head(const char *path)
{
    FileHead head = {.path = path};
    Error ignored;
    LineReader *reader = reader_open(path, &ignored);
    char *line = NULL;
    while (reader != NULL && head.count < FILE_HEAD_LINES &&
           reader_next_filled(reader, &line, &ignored) == READ_OK) {
        strncat(head.lines[head.count++], line, FILE_HEAD_LINE_SIZE - 1);
    }
    reader_close(reader);
    return head;
}

FileKind file_kind(const char *path)
{
    if (!file_has_contents(path)) {
        return FILE_KIND_UNKNOWN; /* a pipe cannot be read twice */
    }
    const FileHead head = read_head(path);
    for (int i = 0; i < FORMAT_COUNT; i++) {
        if (FORMATS[i].format->matches(&head)) {
            return FORMATS[i].kind;
        }
    }
    return FILE_KIND_UNKNOWN;
}

/* NULL for FILE_KIND_UNKNOWN. */
static const FileFormat *format_of(FileKind kind)
{
    for (int i = 0; i < FORMAT_COUNT; i++) {
        if (FORMATS[i].kind == kind) {
            return FORMATS[i].format;
        }
    }
    return NULL;
}

bool file_kind_explain(Error *error, FileKind wanted)
{
    const Error first = *error;
    const FileFormat *expected = format_of(wanted);
    const FileFormat *found = format_of(file_kind(first.file));
    if (expected == NULL || found == NULL || found == expected) {
        return false;
    }
    const char *quote = strpbrk(first.file, " '&;()<>|*?") != NULL ? "\"" : "";
    error_set(error, "this looks like %s, not %s; %s %s%s%s", found->name, expected->name,
              found->use, quote, first.file, quote);
    return error_at(error, first.file, 0);
}
