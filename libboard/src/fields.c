#include "board/fields.h"

#include <string.h>

#include "board/text.h"

static size_t count_unquoted(const char *line, char wanted)
{
    size_t count = 0;
    bool quoted = false;
    for (; *line != '\0'; line++) {
        if (*line == '"') {
            quoted = !quoted;
        } else if (*line == wanted && !quoted) {
            count++;
        }
    }
    return count;
}

char fields_separator(const char *line)
{
    const size_t commas = count_unquoted(line, ',');
    const size_t semicolons = count_unquoted(line, ';');
    /* Beside another separator a tab is only padding, and beside as many semicolons a comma is a
     * decimal comma. */
    if (commas == 0 && semicolons == 0) {
        return count_unquoted(line, '\t') > 0 ? '\t' : ',';
    }
    return semicolons >= commas ? ';' : ',';
}

bool fields_is_blank_row(const char *line)
{
    const bool names_separator = text_starts_with(line, "sep=") && strlen(line) <= strlen("sep=;");
    return names_separator || line[strspn(line, ",;\t\" ")] == '\0';
}

/* The quote that closes the cell opened at `opening`, or NULL. Two quotes stand for one. */
static char *find_closing_quote(char *opening)
{
    char *quote = strchr(opening + 1, '"');
    while (quote != NULL && quote[1] == '"') {
        quote = strchr(quote + 2, '"');
    }
    return quote;
}

static void remove_quotes(char *opening, const char *closing)
{
    char *out = opening;
    for (const char *in = opening + 1; in < closing; in += *in == '"' ? 2 : 1) {
        *out++ = *in;
    }
    memmove(out, closing + 1, strlen(closing + 1) + 1);
}

char *fields_next(char **cursor, char separator)
{
    char *field = *cursor;
    if (field == NULL) {
        return NULL;
    }
    while (*field != separator && text_is_space(*field)) {
        field++;
    }
    char *closing = *field == '"' ? find_closing_quote(field) : NULL;
    char *end = strchr(closing != NULL ? closing : field, separator);
    *cursor = end != NULL ? end + 1 : NULL;
    if (end != NULL) {
        *end = '\0';
    }
    if (closing != NULL) {
        remove_quotes(field, closing);
    }
    return text_trim(field);
}

size_t fields_split(char *line, char separator, const char *fields[], size_t capacity)
{
    size_t count = 0;
    for (size_t i = 0; i < capacity || line != NULL; i++) {
        const char *field = line != NULL ? fields_next(&line, separator) : "";
        if (i < capacity) {
            fields[i] = field;
        }
        if (*field != '\0') {
            count = i + 1;
        }
    }
    return count;
}

ReadStatus fields_read_row(LineReader *reader, char separator, FieldRow *row, Error *error)
{
    char *line = NULL;
    ReadStatus status = READ_OK;
    do {
        status = reader_next(reader, &line, error);
    } while (status == READ_OK && fields_is_blank_row(line));
    if (status != READ_OK) {
        return status;
    }
    row->line = escape_excerpt(line);
    row->separator = separator;
    if (separator == '\0' || strchr(line, separator) == NULL) {
        row->separator = fields_separator(line);
    }
    row->count = fields_split(line, row->separator, row->cells, FIELDS_MAX_CELLS);
    if (row->count > FIELDS_MAX_CELLS) {
        error_set(error, "the row has more than the limit of %d columns", FIELDS_MAX_CELLS);
        reader_blame(reader, error);
        return READ_FAILED;
    }
    return READ_OK;
}

bool fields_to_number(const char *cell, uint64_t min, uint64_t max, uint64_t *number)
{
    char digits[32] = "";
    const size_t length = strcspn(cell, ".,");
    const char *fraction = cell[length] != '\0' ? cell + length + 1 : "";
    const bool may_be_thousands = max >= 1000 && strlen(fraction) == 3; /* as in 3,000 */
    if (length >= sizeof digits || fraction[strspn(fraction, "0")] != '\0' || may_be_thousands) {
        return false;
    }
    memcpy(digits, cell, length);
    return text_to_number(digits, min, max, number);
}
