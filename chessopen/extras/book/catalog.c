#include "book/catalog.h"

#include <inttypes.h>
#include <stdio.h>

#include "assignment/tasks.h"
#include "board/fields.h"
#include "board/file.h"
#include "board/text.h"
#include "builtin_openings.h"
#include "pgn/pgn.h"
#include "scan/chunk_reader.h"

#define USUAL_FILE "openings.txt"

/* The assignment's format, in which "- - -" may stand for the percentages. */

static bool is_three_dashes(const char *line)
{
    int end = 0;
    sscanf(line, "-%*[ \t]-%*[ \t]-%n", &end);
    return end > 0 && line[end] == '\0';
}

static bool read_entry(LineReader *file, Entry *entry, Error *error)
{
    char *line = NULL;
    if (!parse_opening_moves(file, entry->name, &entry->moves, &line, error)) {
        return false;
    }
    entry->times_played = text_copy(line);
    if (entry->times_played == NULL) {
        return error_no_memory(error);
    }
    if (!parse_line(file, THREE_PERCENTAGES, &line, error)) {
        return false;
    }
    entry->has_percentages = !is_three_dashes(line);
    return !entry->has_percentages || parse_percentages(file, line, &entry->percentages, error);
}

static bool read_entries(LineReader *file, EntryList *openings, Error *error)
{
    uint64_t stated = 0;
    if (!parse_count(file, "the number of openings", &stated, error)) {
        return false;
    }
    const size_t stated_line = reader_line_number(file);
    char *name = NULL;
    ReadStatus status = READ_OK;
    while ((status = reader_next_filled(file, &name, error)) == READ_OK) {
        Entry *entry = entries_add(openings, name, error);
        if (entry == NULL || !read_entry(file, entry, error)) {
            return false;
        }
    }
    if (status == READ_END && openings->count != stated) {
        error_set(error, "the number of openings is given as %" PRIu64 ", but the file has %zu",
                  stated, openings->count);
        return error_at(error, reader_name(file), stated_line);
    }
    return status == READ_END;
}

void catalog_write_entry(Buffer *out, const Entry *entry)
{
    escape_terminal(out, entry->name);
    buffer_printf(out, "\n%zu\n", entry->moves.count);
    escape_terminal(out, buffer_text(&entry->moves.text));
    buffer_printf(out, "\n%s\n%s\n", entry->times_played != NULL ? entry->times_played : "0",
                  entry->has_percentages ? figures_of(entry->percentages, ' ').text : "- - -");
}

/* Tables. */

typedef enum { ECO, NAME, MOVES, COLUMN_COUNT } Column;

typedef struct {
    char separator; /* '\0' until the table has begun */
    size_t places[COLUMN_COUNT];
} Layout;

static bool read_header(char *line, Layout *layout)
{
    Layout found = {fields_separator(line), {SIZE_MAX, SIZE_MAX, SIZE_MAX}};
    const char *cell = NULL;
    for (size_t place = 0; (cell = fields_next(&line, found.separator)) != NULL; place++) {
        int column = MOVES;
        if (text_to_choice(cell, "eco|name|pgn", &column) || text_same(cell, "moves")) {
            found.places[column] = place;
        }
    }
    if (found.places[NAME] == SIZE_MAX || found.places[MOVES] == SIZE_MAX) {
        return false;
    }
    *layout = found;
    return true;
}

static bool add_row(EntryList *openings, char *cells[COLUMN_COUNT], Error *error)
{
    if (cells[NAME] == NULL || cells[MOVES] == NULL) {
        return error_set(error, "expected an ECO code, a name and moves, as the columns of a row");
    }
    Buffer name = {0};
    if (cells[ECO] != NULL) {
        cells[ECO][0] = text_upper(cells[ECO][0]);
        buffer_add(&name, cells[ECO]);
        buffer_add_char(&name, ' ');
    }
    buffer_add(&name, cells[NAME]);
    Entry *opening = name.failed ? NULL : entries_add(openings, name.bytes, error);
    buffer_free(&name);
    if (opening == NULL) {
        return error_no_memory(error);
    }
    return parse_moves(cells[MOVES], &opening->moves, error);
}

static bool read_row(char *line, const Layout *layout, EntryList *openings, Error *error)
{
    char *cells[COLUMN_COUNT] = {NULL};
    char *cell = NULL;
    for (size_t place = 0; (cell = fields_next(&line, layout->separator)) != NULL; place++) {
        for (Column column = ECO; column < COLUMN_COUNT; column++) {
            if (layout->places[column] == place && *cell != '\0') {
                cells[column] = cell;
            }
        }
    }
    /* Lichess's five files, joined into one, repeat the header. */
    const bool is_header = cells[NAME] != NULL && text_same(cells[NAME], "name");
    return is_header || add_row(openings, cells, error);
}

/* A table that has lost its header still shows by its first row. */
static bool is_bare_row(const char *line)
{
    return text_is_letter(line[0]) && strspn(line + 1, "0123456789") == 2 && line[3] == '\t';
}

static bool read_table(LineReader *file, EntryList *openings, Error *error)
{
    Layout layout = {.places = {ECO, NAME, MOVES}};
    size_t titles = 0;
    char *line = NULL;
    ReadStatus status = READ_OK;
    while (titles <= FIELDS_MAX_TITLE_LINES &&
           (status = fields_read_line(file, layout.separator, &line, error)) == READ_OK) {
        if (layout.separator == '\0' && is_bare_row(line)) {
            layout.separator = '\t';
        }
        if (layout.separator == '\0') {
            titles += !read_header(line, &layout);
        } else if (!read_row(line, &layout, openings, error)) {
            return reader_blame(file, error);
        }
    }
    if (status != READ_FAILED && layout.separator == '\0') {
        error_set(error, "expected the number of openings, a table with the columns eco, name "
                         "and pgn, or a PGN catalogue");
        return error_at(error, reader_name(file), 1);
    }
    return status == READ_END;
}

/* PGN catalogues, whose games are named by the tags ECO, Opening, Variation and SubVariation. */

static bool read_all(Input *input, Buffer *text, Error *error)
{
    const ReadStatus status = input_size(input) > READER_FILE_LIMIT
                                  ? READ_OK
                                  : chunk_load_text(input, text, READER_FILE_LIMIT + 1, error);
    if (status == READ_OK) {
        error_set(error, "the file is larger than the limit of 64 MiB");
        error_at(error, input_name(input), 0);
    }
    return status == READ_END;
}

/* Joins the tags as Lichess joins the parts of a name: "C50 Opening: Variation, SubVariation". */
static void write_name(Buffer *name, const PgnGame *game)
{
    static const TagName parts[] = {TAG_ECO, TAG_OPENING, TAG_VARIATION, TAG_SUB_VARIATION};
    static const char *const joints[] = {" ", ": ", ", ", ""};
    const char *joint = "";
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        char text[TAG_TEXT_SIZE];
        if (*tags_text(game->tags[parts[i]], text) != '\0') {
            buffer_add(name, joint);
            escape_terminal(name, text);
            joint = joints[i];
        }
    }
}

static Entry *add_pgn_opening(EntryList *openings, const PgnGame *game, Error *error)
{
    Buffer name = {0};
    write_name(&name, game);
    Entry *opening = NULL;
    if (name.failed) {
        error_no_memory(error);
    } else if (name.length == 0) {
        error_set(error, "this opening has no name; expected an Opening or an ECO tag");
    } else if (game->tags[TAG_FEN].start != NULL) {
        error_set(error, "this opening has a FEN tag; expected moves from the initial position");
    } else {
        opening = entries_add(openings, name.bytes, error);
    }
    buffer_free(&name);
    return opening;
}

/* After a failure, *place is where in the text it lies. */
static bool read_pgn_opening(PgnReader *reader, EntryList *openings, const char **place,
                             Error *error)
{
    const PgnGame *game = reader->game;
    *place = game->start;
    Entry *opening = add_pgn_opening(openings, game, error);
    if (opening == NULL) {
        return false;
    }
    for (const WrittenMove *move = NULL; (move = pgn_next_move(reader)) != NULL;) {
        *place = move->word.start;
        Excerpt word = span_excerpt(move->word);
        if (!parse_moves(word.text, &opening->moves, error)) {
            return false;
        }
    }
    pgn_finish_game(reader);
    *place = game->fault.where.start;
    return game->fault.problem == NULL || error_set(error, "%s", game->fault.problem);
}

static bool read_pgn(Input *input, EntryList *openings, Error *error)
{
    Buffer text = {0};
    bool is_good = read_all(input, &text, error);
    PgnReader reader = pgn_reader(span_of(buffer_text(&text)), NULL);
    for (PgnGame game; is_good && pgn_next_game(&reader, &game);) {
        const char *place = NULL;
        is_good = read_pgn_opening(&reader, openings, &place, error);
        if (!is_good) {
            const size_t line = 1 + words_count_lines(span_between(buffer_text(&text), place));
            error_at(error, input_name(input), line);
        }
    }
    if (is_good && openings->count == 0) {
        error_set(error, "no openings found; expected games with an Opening tag");
        is_good = error_at(error, input_name(input), 0);
    }
    buffer_free(&text);
    return is_good;
}

/* Telling the three apart. */

typedef enum { CATALOG_ASSIGNMENT, CATALOG_TABLE, CATALOG_PGN } CatalogFormat;

static CatalogFormat format_of(Span start)
{
    const char *first = words_skip_space(start.start);
    const char *after_digits = first + strspn(first, "0123456789");
    if (words_skip_space(after_digits) >= words_line_end(first)) {
        return CATALOG_ASSIGNMENT;
    }
    const bool is_pgn = *first == '[' || *first == '{' || tags_find_line(start) != NULL;
    return is_pgn ? CATALOG_PGN : CATALOG_TABLE;
}

static bool read_openings(Input *input, EntryList *openings, Error *error)
{
    Span start = span_of("");
    if (input_peek(input, &start.start, &start.length, error) == READ_FAILED) {
        input_close(input);
        return false;
    }
    const CatalogFormat format = format_of(start);
    if (format == CATALOG_PGN) {
        const bool is_read = read_pgn(input, openings, error);
        input_close(input);
        return is_read;
    }
    LineReader *file = reader_from_input(input, error);
    const bool is_read =
        file != NULL && (format == CATALOG_TABLE ? read_table(file, openings, error)
                                                 : read_entries(file, openings, error));
    reader_close(file);
    return is_read;
}

Book *catalog_read(Input *input, Error *error)
{
    EntryList openings = {0};
    if (input == NULL || !read_openings(input, &openings, error)) {
        entries_free(&openings);
        return NULL;
    }
    return book_create(&openings, error);
}

bool catalog_is_built_in(const char *path)
{
    return path == NULL && !file_exists(USUAL_FILE);
}

Book *catalog_load(const char *path, Error *error)
{
    if (!catalog_is_built_in(path)) {
        return catalog_read(input_open(path != NULL ? path : USUAL_FILE, error), error);
    }
    const size_t size = strlen(builtin_openings);
    return catalog_read(input_from_memory("built-in book", builtin_openings, size, error), error);
}
