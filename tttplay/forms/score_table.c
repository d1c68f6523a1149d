#include "forms/score_table.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "board/array.h"
#include "board/escape.h"
#include "board/fields.h"
#include "board/text.h"

void table_clear(ScoreTable *table)
{
    for (size_t i = 0; i < table->count; i++) {
        buffer_free(&table->rows[i].notes);
    }
    table->count = 0;
}

void table_free(ScoreTable *table)
{
    table_clear(table);
    free(table->rows);
    buffer_free(&table->title);
    buffer_free(&table->note_headings);
    *table = (ScoreTable){0};
}

Score *table_append(ScoreTable *table, const char *name, Level level)
{
    assert(strlen(name) <= SCORE_NAME_LIMIT);
    Score *rows = array_grow(table->rows, &table->capacity, table->count + 1, sizeof *rows);
    if (rows == NULL) {
        return NULL;
    }
    table->rows = rows;
    Score *row = &rows[table->count++];
    *row = (Score){.level = level};
    memcpy(row->name, name, strlen(name) + 1);
    return row;
}

Score *table_find(const ScoreTable *table, const char *name, Level level)
{
    for (size_t i = 0; i < table->count; i++) {
        if (table->rows[i].level == level && text_same(table->rows[i].name, name)) {
            return &table->rows[i];
        }
    }
    return NULL;
}

/* qsort may order equal rows either way, so only rows that are alike in everything are equal. */
static int compare_rows(const void *first, const void *second)
{
    const Score *a = first;
    const Score *b = second;
    if (a->tally.wins != b->tally.wins) {
        return b->tally.wins - a->tally.wins;
    }
    if (a->tally.ties != b->tally.ties) {
        return b->tally.ties - a->tally.ties;
    }
    if (a->tally.losses != b->tally.losses) {
        return a->tally.losses - b->tally.losses;
    }
    if (a->level != b->level) {
        return (int)b->level - (int)a->level;
    }
    const int by_name = strcmp(a->name, b->name);
    return by_name != 0 ? by_name : strcmp(buffer_text(&a->notes), buffer_text(&b->notes));
}

void table_sort(ScoreTable *table)
{
    if (table->count > 0) {
        qsort(table->rows, table->count, sizeof *table->rows, compare_rows);
    }
}

static int limited_sum(int a, int b)
{
    return a > SCORE_COUNT_LIMIT - b ? SCORE_COUNT_LIMIT : a + b;
}

Tally tally_sum(Tally a, Tally b)
{
    return (Tally){limited_sum(a.wins, b.wins), limited_sum(a.losses, b.losses),
                   limited_sum(a.ties, b.ties)};
}

bool tally_is_empty(Tally tally)
{
    return tally.wins == 0 && tally.losses == 0 && tally.ties == 0;
}

/* ---- The file ---- */

#define HEADER "name,level,wins,losses,ties"
#define HEADINGS "name|level|wins|losses|ties"

enum { NAME, LEVEL, WINS, LOSSES, TIES, COLUMN_COUNT };

typedef struct {
    char separator;              /* '\0' until the header is found */
    size_t places[COLUMN_COUNT]; /* where each of our columns stands in a row */
    bool is_ours[FIELDS_MAX_CELLS];
} Layout;

/* Writes the cells that are in none of our columns, each after a comma. */
static void keep_notes(Buffer *notes, const FieldRow *row, const Layout *layout)
{
    size_t filled_length = notes->length;
    for (size_t i = 0; i < row->count; i++) {
        if (!layout->is_ours[i]) {
            buffer_add_char(notes, ',');
            escape_csv_lines(notes, row->cells[i]);
            if (*row->cells[i] != '\0') {
                filled_length = notes->length;
            }
        }
    }
    buffer_truncate(notes, filled_length);
}

static void keep_title(Buffer *title, const FieldRow *row)
{
    for (size_t i = 0; i < row->count; i++) {
        buffer_add(title, i > 0 ? "," : "");
        escape_csv_lines(title, row->cells[i]);
    }
    buffer_add_char(title, '\n');
}

/* Sets the layout only if the row has all our headings. */
static bool parse_header(const FieldRow *row, Layout *layout)
{
    Layout found = {.separator = row->separator};
    bool is_found[COLUMN_COUNT] = {false};
    int found_count = 0;
    for (size_t i = 0; i < row->count; i++) {
        int column = 0;
        if (text_to_choice(row->cells[i], HEADINGS, &column) && !is_found[column]) {
            is_found[column] = true;
            found.places[column] = i;
            found.is_ours[i] = true;
            found_count++;
        }
    }
    if (found_count == COLUMN_COUNT) {
        *layout = found;
    }
    return found_count == COLUMN_COUNT;
}

/* READ_END means that the file has no rows at all. */
static ReadStatus read_header(LineReader *reader, Layout *layout, ScoreTable *table, Error *error)
{
    FieldRow row;
    ReadStatus status = fields_read_row(reader, layout->separator, &row, error);
    if (status != READ_OK) {
        return status;
    }
    const size_t first_line = reader_line_number(reader);
    for (int i = 0; i <= FIELDS_MAX_TITLE_LINES && status == READ_OK; i++) {
        if (parse_header(&row, layout)) {
            keep_notes(&table->note_headings, &row, layout);
            return READ_OK;
        }
        keep_title(&table->title, &row);
        status = fields_read_row(reader, layout->separator, &row, error);
    }
    error_set(error, "expected the header " HEADER);
    error_at(error, reader_name(reader), first_line);
    return READ_FAILED;
}

static bool parse_name(const char *cell, char name[SCORE_NAME_LIMIT + 1], Error *error)
{
    /* A name that looks like a formula is written with an apostrophe before it. */
    if (cell[0] == '\'' && cell[1] != '\0' && strchr("=+-@", cell[1]) != NULL) {
        cell++;
    }
    if (*cell == '\0') {
        return error_set(error, "the name is empty");
    }
    if (strlen(cell) > SCORE_NAME_LIMIT) {
        return error_set(error, "the name is longer than the limit of %d bytes", SCORE_NAME_LIMIT);
    }
    memcpy(name, cell, strlen(cell) + 1);
    return true;
}

static bool parse_count(const FieldRow *row, size_t place, const char *heading, int *count,
                        Error *error)
{
    const char *cell = row->cells[place];
    uint64_t number = 0;
    if (!fields_to_count(cell, row->separator, SCORE_COUNT_LIMIT, &number)) {
        return error_set(error, "%s must be a whole number from 0 to %d, not '%s'", heading,
                         SCORE_COUNT_LIMIT, escape_excerpt(cell).text);
    }
    *count = (int)number;
    return true;
}

static bool parse_score(const FieldRow *row, const Layout *layout, ScoreTable *table, Error *error)
{
    const size_t *places = layout->places;
    int level = 0;
    if (!text_to_choice(row->cells[places[LEVEL]], LEVEL_CHOICES, &level)) {
        return error_set(error, "the level must be random, medium or perfect, not '%s'",
                         escape_excerpt(row->cells[places[LEVEL]]).text);
    }
    Score *score = table_append(table, "", (Level)level);
    if (score == NULL) {
        return error_no_memory(error);
    }
    keep_notes(&score->notes, row, layout);
    if (score->notes.failed) {
        return error_no_memory(error);
    }
    return parse_name(row->cells[places[NAME]], score->name, error) &&
           parse_count(row, places[WINS], "wins", &score->tally.wins, error) &&
           parse_count(row, places[LOSSES], "losses", &score->tally.losses, error) &&
           parse_count(row, places[TIES], "ties", &score->tally.ties, error);
}

bool table_read(LineReader *reader, ScoreTable *table, Error *error)
{
    Layout layout = {0};
    ReadStatus status = read_header(reader, &layout, table, error);
    if (table->title.failed || table->note_headings.failed) {
        return error_no_memory(error);
    }
    FieldRow row;
    while (status == READ_OK &&
           (status = fields_read_row(reader, layout.separator, &row, error)) == READ_OK) {
        if (!parse_score(&row, &layout, table, error)) {
            return reader_blame(reader, error);
        }
    }
    return status == READ_END;
}

void table_write(Buffer *out, const ScoreTable *table)
{
    buffer_printf(out, "%s" HEADER "%s\n", buffer_text(&table->title),
                  buffer_text(&table->note_headings));
    for (size_t i = 0; i < table->count; i++) {
        const Score *score = &table->rows[i];
        escape_csv_lines(out, score->name);
        buffer_printf(out, ",%s,%d,%d,%d%s\n", strategy_level_name(score->level), score->tally.wins,
                      score->tally.losses, score->tally.ties, buffer_text(&score->notes));
    }
}

bool table_clean_name(const char *typed, char name[SCORE_NAME_LIMIT + 1], Error *error)
{
    Buffer clean = {0};
    escape_name(&clean, typed);
    if (clean.failed) {
        buffer_free(&clean);
        return error_no_memory(error);
    }
    const bool is_clean = parse_name(buffer_text(&clean), name, error);
    buffer_free(&clean);
    return is_clean;
}
