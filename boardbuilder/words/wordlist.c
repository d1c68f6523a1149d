#include "words/wordlist.h"

#include <assert.h>
#include <string.h>

#include "board/buffer.h"
#include "board/escape.h"
#include "board/fields.h"
#include "board/text.h"
#include "built_in_words.h"
#include "words/entry.h"

typedef struct {
    LineReader *reader;
    Dictionary *dictionary;
    Omissions *omissions;
    bool is_table;                      /* is there a heading, in a row of several cells? */
    bool holds_words[FIELDS_MAX_CELLS]; /* for each of that table's columns */
    char separator;                     /* of the heading's row */
} List;

static bool read_entry(List *list, const char *entry, Error *error)
{
    if (*entry == '\0') {
        return true;
    }
    Word word = {0};
    if (word_try_spell(&word, entry)) {
        return dictionary_add(list->dictionary, &word, error);
    }
    if (list->omissions->skipped_count++ == 0) {
        word_spell(&word, entry, &list->omissions->first_skipped);
        reader_blame(list->reader, &list->omissions->first_skipped);
    }
    return true;
}

/* In `1,cat` the number is no entry, as it would be on a line of its own. */
static bool is_row_number(const char *cell, size_t column, bool is_last)
{
    return column == 0 && !is_last && text_is_digit(*cell) &&
           cell[strspn(cell, "0123456789.)")] == '\0';
}

static bool read_row(List *list, char *line, Error *error)
{
    const bool is_table = list->is_table;
    const char separator = (char)(is_table ? list->separator : fields_separator(line));
    for (size_t column = 0; line != NULL; column++) {
        char *cell = fields_next(&line, separator);
        const bool has_entries = is_table ? column < FIELDS_MAX_CELLS && list->holds_words[column]
                                          : !is_row_number(cell, column, line == NULL);
        while (has_entries && cell != NULL) {
            if (!read_entry(list, entry_next(&cell), error)) {
                return false;
            }
        }
    }
    return true;
}

static bool is_spreadsheet(const List *list)
{
    const char *ending = strrchr(reader_name(list->reader), '.');
    return ending != NULL && text_is_one_of(ending, ".csv|.tsv");
}

/* WORD is a word too, so it takes some sign that it is meant as a heading: a spreadsheet's file or
 * a capital first letter, and below other words both of those and a second column. */
static bool is_heading(const List *list, const char *cell, size_t cell_count)
{
    if (!text_is_one_of(cell, "word|words|spelling|spellings|spelling word|spelling words")) {
        return false;
    }
    const bool is_titled = text_is_upper(cell[0]) && text_is_lower(cell[1]);
    return list->dictionary->count == 0 ? is_spreadsheet(list) || is_titled
                                        : is_spreadsheet(list) && is_titled && cell_count > 1;
}

/* Looks for a heading in a row, which it cuts up. What stands above a heading is a title. */
static void find_heading(List *list, char *line)
{
    /* `Word, Work, World` was typed by a person, and not saved by a spreadsheet. */
    if (strstr(line, ", ") != NULL && !is_spreadsheet(list)) {
        return;
    }
    const char *cells[FIELDS_MAX_CELLS];
    list->separator = fields_separator(line);
    const bool has_columns = strchr(line, list->separator) != NULL;
    const size_t count = fields_split(line, list->separator, cells, FIELDS_MAX_CELLS);
    for (size_t i = 0; i < FIELDS_MAX_CELLS; i++) {
        if (is_heading(list, cells[i], count)) {
            list->is_table = has_columns;
            list->holds_words[i] = true;
            *list->omissions = (Omissions){.has_heading = true};
            error_set(&list->omissions->heading,
                      "'%s' is taken for a heading, and only %s under it is read",
                      escape_excerpt(cells[i]).text, has_columns ? "the column" : "what stands");
            reader_blame(list->reader, &list->omissions->heading);
        }
    }
    if (list->omissions->has_heading) {
        dictionary_free(list->dictionary);
    }
}

static bool read_top_row(List *list, char *line, Error *error)
{
    Buffer copy = {0};
    buffer_add(&copy, line);
    if (copy.failed) {
        return error_no_memory(error);
    }
    find_heading(list, copy.bytes);
    buffer_free(&copy);
    return list->omissions->has_heading || read_row(list, line, error);
}

static bool is_plain_word(const char *line)
{
    while (text_is_letter(*line)) {
        line++;
    }
    return *line == '\0';
}

static bool read_line(List *list, char *line, Error *error)
{
    const bool has_heading = list->omissions->has_heading;
    const bool is_top =
        !has_heading && reader_line_number(list->reader) <= FIELDS_MAX_TITLE_LINES + 1;
    /* Nearly every line of a large dictionary is one word, with no cells to look for. */
    if (!is_top && !has_heading && is_plain_word(line)) {
        return read_entry(list, line, error);
    }
    if (fields_is_blank_row(line)) {
        return true;
    }
    return is_top ? read_top_row(list, line, error) : read_row(list, line, error);
}

static bool read_rows(List *list, Error *error)
{
    char *line = NULL;
    ReadStatus status = READ_OK;
    while ((status = reader_next(list->reader, &line, error)) == READ_OK) {
        if (!read_line(list, line, error)) {
            return false;
        }
    }
    return status == READ_END;
}

static bool explain_no_words(const List *list, Error *error)
{
    const Omissions *omissions = list->omissions;
    if (omissions->skipped_count == 0 && !omissions->has_heading) {
        error_set(error, "the list has no words; expected a word a line, or commas between them");
        return error_at(error, reader_name(list->reader), 0);
    }
    const Error *cause =
        omissions->skipped_count > 0 ? &omissions->first_skipped : &omissions->heading;
    error_set(error, "the list has no words (%s); expected a word a line, or commas between them",
              cause->message);
    return error_at(error, cause->file, cause->line);
}

bool wordlist_read(LineReader *reader, Dictionary *dictionary, Omissions *omissions, Error *error)
{
    assert(dictionary->count == 0);
    *omissions = (Omissions){0};
    List list = {.reader = reader, .dictionary = dictionary, .omissions = omissions};
    if (read_rows(&list, error)) {
        return dictionary->count > 0 || explain_no_words(&list, error);
    }
    dictionary_free(dictionary);
    return false;
}

bool wordlist_load(const char *path, Dictionary *dictionary, Omissions *omissions, Error *error)
{
    LineReader *reader = path != NULL ? reader_open(path, error)
                                      : reader_from_text("built-in list", built_in_words, error);
    const bool loaded = reader != NULL && wordlist_read(reader, dictionary, omissions, error);
    reader_close(reader);
    return loaded;
}
