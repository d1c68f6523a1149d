#include "wordlist.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "board/escape.h"
#include "board/fields.h"
#include "board/text.h"
#include "built_in_words.h"

#define DIGITS "0123456789"

static char *skip_any(char *text, const char *const prefixes[], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (text_starts_with(text, prefixes[i])) {
            return text + strlen(prefixes[i]);
        }
    }
    return text;
}

/* Passes the `1.`, `(2)`, `a.` or bullet that starts an item, but not the digit of `4th`. */
static char *skip_item_mark(char *item)
{
    static const char *const BULLETS[] = {"- ", "-\t", "* ", "•"};
    char *number = item + strspn(item, "(#");
    const size_t digits = strspn(number, DIGITS);
    if (digits > 0 && strspn(number + digits, ".): \t") > 0) {
        return number + digits + strspn(number + digits, ".):- \t");
    }
    if (text_is_letter(number[0]) && strspn(number + 1, ".)") == 1 && text_is_space(number[2])) {
        return number + 2;
    }
    return skip_any(item, BULLETS, sizeof BULLETS / sizeof *BULLETS);
}

/* Passes the label of `Spelling words: because`, and what else may lead up to a word. */
static char *skip_lead_in(char *item)
{
    static const char *const LEAD_INS[] = {"and ", "“"};
    char *colon = strchr(item, ':');
    const size_t length = strlen("words:");
    if (colon != NULL && (size_t)(colon + 1 - item) >= length &&
        text_starts_with(colon + 1 - length, "words:")) {
        item = text_trim(colon + 1);
    }
    item = text_trim(skip_item_mark(item));
    return skip_any(item, LEAD_INS, sizeof LEAD_INS / sizeof *LEAD_INS);
}

/* Cuts off a note in brackets and the punctuation at the end. An apostrophe is part of the word. */
static void cut_ending(char *item)
{
    char *note = strstr(item, " (");
    char *quote = strstr(item, "”");
    if (note != NULL || quote != NULL) {
        *(quote != NULL ? quote : note) = '\0';
    }
    for (size_t length = strlen(item); length > 0 && strchr(".!?* ", item[length - 1]) != NULL;) {
        item[--length] = '\0';
    }
}

/* An item ends at a comma, or at the space before the next one's `2.` or `2)`. */
static char *find_end(char *item)
{
    bool has_letter = false;
    for (; *item != '\0' && *item != ','; item++) {
        has_letter = has_letter || text_is_letter(*item);
        const size_t digits = text_is_space(*item) ? strspn(item + 1, DIGITS) : 0;
        if (has_letter && digits > 0 && strspn(item + 1 + digits, ".)") > 0) {
            break;
        }
    }
    return item;
}

/* Cuts the next entry out of a cell, and moves *cursor past it, or to NULL after the last.
 * `1. cat 2. dog (pet), and hen.` gives cat, dog and hen. An entry may be empty, or no word. */
static const char *next_entry(char **cursor)
{
    char *item = *cursor;
    char *end = find_end(item);
    *cursor = *end != '\0' ? end + 1 : NULL;
    *end = '\0';
    item = text_trim(item);
    /* What has no word in it stays whole, to be reported as it was written. */
    char *entry = skip_lead_in(item);
    if (*entry == '\0' || strchr(".!?*", *entry) != NULL) {
        return item;
    }
    cut_ending(entry);
    return entry;
}

typedef struct {
    LineReader *reader;
    Dictionary *dictionary;
    Omissions *omissions;
    uint32_t
        *seen; /* a hash table of where each word starts in the dictionary, plus 1; 0 is free */
    size_t seen_size;                   /* a power of two */
    bool is_table;                      /* is there a heading, in a row of several cells? */
    bool holds_words[FIELDS_MAX_CELLS]; /* for each of that table's columns */
    char separator;                     /* of the heading's row */
} List;

/* The place in the hash table that holds the text, or else the free one where it belongs. The hash
 * is FNV-1a, by Fowler, Noll and Vo. */
static uint32_t *find_seen(const List *list, const char *text)
{
    uint32_t hash = UINT32_C(2166136261);
    for (const char *letter = text; *letter != '\0'; letter++) {
        hash = (hash ^ (unsigned char)*letter) * UINT32_C(16777619);
    }
    const char *words = list->dictionary->words.bytes;
    size_t place = hash & (list->seen_size - 1);
    while (list->seen[place] != 0 && strcmp(words + list->seen[place] - 1, text) != 0) {
        place = (place + 1) & (list->seen_size - 1);
    }
    return &list->seen[place];
}

/* Makes the table afresh from the dictionary, so that two tables never take memory at once. */
static bool rebuild_seen(List *list)
{
    enum { FIRST_SIZE = 256, GROWTH = 4 };
    const Dictionary *dictionary = list->dictionary;
    free(list->seen);
    list->seen_size = dictionary->count > 0 ? list->seen_size * GROWTH : FIRST_SIZE;
    list->seen = calloc(list->seen_size, sizeof *list->seen);
    for (const char *word = dictionary_first(dictionary); word != NULL && list->seen != NULL;
         word = dictionary_next(dictionary, word)) {
        *find_seen(list, word) = (uint32_t)(word - dictionary->words.bytes) + 1;
    }
    return list->seen != NULL;
}

static bool add_once(List *list, const Word *word, Error *error)
{
    const size_t count = list->dictionary->count;
    if ((count == 0 || count > list->seen_size / 4 * 3) && !rebuild_seen(list)) {
        return error_no_memory(error);
    }
    uint32_t *place = find_seen(list, word->text);
    if (*place != 0) {
        return true;
    }
    *place = (uint32_t)list->dictionary->words.length + 1;
    return dictionary_add(list->dictionary, word, error);
}

static bool read_entry(List *list, const char *entry, Error *error)
{
    if (*entry == '\0') {
        return true;
    }
    Word word = {0};
    if (word_try_spell(&word, entry)) {
        return add_once(list, &word, error);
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
            if (!read_entry(list, next_entry(&cell), error)) {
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
    const bool is_read = read_rows(&list, error);
    free(list.seen);
    if (is_read) {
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

static void warn_of_omissions(Program *program, const Omissions *omissions)
{
    if (omissions->has_heading) {
        program_warn(program, &omissions->heading);
    }
    if (omissions->skipped_count > 0) {
        const Error *first = &omissions->first_skipped;
        Error warning;
        error_set(&warning, "skipped %zu %s that cannot be tiles; for example, %s",
                  omissions->skipped_count, omissions->skipped_count == 1 ? "entry" : "entries",
                  first->message);
        error_at(&warning, first->file, first->line);
        program_warn(program, &warning);
    }
}

bool wordlist_replace(Program *program, const char *path, Dictionary *dictionary, Error *error)
{
    Dictionary fresh = {0};
    Omissions omissions;
    if (!wordlist_load(path, &fresh, &omissions, error)) {
        return false;
    }
    warn_of_omissions(program, &omissions);
    dictionary_free(dictionary);
    *dictionary = fresh;
    return true;
}
