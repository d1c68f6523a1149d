#include "book/catalog.h"

#include <stdio.h>
#include <stdlib.h>

#include "assignment/parse.h"
#include "board/fields.h"
#include "board/file.h"
#include "board/file_kind.h"
#include "board/text.h"
#include "builtin_openings.h"
#include "builtin_table.h"
#include "pgn/pgn.h"
#include "scan/chunk_reader.h"

#define DIGITS "0123456789"
#define USUAL_FILE "openings.txt"

/* The parts of the opening that is being read. */
typedef struct {
    EntryList openings;
    Buffer name;
    Buffer moves; /* with a space between them */
    size_t move_count;
} Draft;

/* Adds the moves of a line, which it cuts up. The error has no place yet. */
static bool draft_add_moves(Draft *draft, char *line, Error *error)
{
    for (const char *move = notation_next_listed(&line); move != NULL;
         move = notation_next_listed(&line)) {
        if (!notation_check_listed(move, error)) {
            return false;
        }
        buffer_add(&draft->moves, draft->move_count > 0 ? " " : "");
        buffer_add(&draft->moves, move);
        draft->move_count++;
    }
    return true;
}

/* Adds the opening to the list, and starts the next. NULL when memory runs out. */
static Entry *draft_finish(Draft *draft, const char *times_played, Error *error)
{
    const Span name = {buffer_text(&draft->name), draft->name.length};
    const Span moves = {buffer_text(&draft->moves), draft->moves.length};
    Entry *entry = NULL;
    if (draft->name.failed || draft->moves.failed) {
        error_no_memory(error);
    } else {
        entry = entries_add(&draft->openings, name, moves, span_of(times_played), error);
    }
    buffer_truncate(&draft->name, 0);
    buffer_truncate(&draft->moves, 0);
    draft->move_count = 0;
    return entry;
}

/* The assignment's format, in which "- - -" may stand for the percentages. */

static bool is_three_dashes(const char *line)
{
    int end = 0;
    sscanf(line, "-%*[ \t]-%*[ \t]-%n", &end);
    return end > 0 && line[end] == '\0';
}

/* When the times played is left blank, the percentages come in its place. A count may have spaces
 * or points between its thousands, but never both. */
static bool is_percentages(const char *line)
{
    int end = 0;
    if (strpbrk(line, ".,") != NULL) {
        sscanf(line, "%*s%*[ ]%*s%*[ ]%*s%n", &end);
    }
    return (end > 0 && line[end] == '\0') || is_three_dashes(line);
}

/* Digits, perhaps in groups: 1933 or 1,933, but not the percentages 40.7 27.0 32.3. */
static bool is_times_played(const char *line)
{
    return text_is_digit(line[0]) && text_is_digit(line[strlen(line) - 1]) &&
           line[strspn(line, DIGITS ",.' ")] == '\0' && !(strchr(line, '.') && strchr(line, ' '));
}

/* Takes off the quotes that a spreadsheet puts around "1,500". False for any other line. */
static bool unquote_count(char **line)
{
    if (**line != '"') {
        return false;
    }
    char *rest = *line;
    *line = fields_next(&rest, ',');
    uint64_t count = 0;
    return fields_to_count(*line, ',', UINT64_MAX, &count);
}

/* Reads the number of moves and the moves. They may take several lines, so it is the line after
 * them that ends them, and that is left in *line. */
static bool read_moves(LineReader *file, Draft *draft, char **line, Error *error)
{
    int stated = 0;
    if (!parse_count(file, "the number of moves", &stated, error)) {
        return false;
    }
    const size_t stated_line = reader_line_number(file);
    for (;;) {
        const bool has_all = draft->move_count >= (size_t)stated;
        const char *what = has_all ? "the times played" : "the moves";
        if (!parse_line(file, what, line, error)) {
            return false;
        }
        if (is_times_played(*line)) {
            break;
        }
        if (has_all && !text_is_letter(**line)) {
            const Excerpt whole = escape_excerpt(*line);
            if (is_percentages(*line) || unquote_count(line)) {
                break;
            }
            return parse_refuse(file, what, whole.text, error);
        }
        if (!draft_add_moves(draft, *line, error)) {
            return reader_blame(file, error);
        }
    }
    if (draft->move_count != (size_t)stated) {
        error_set(error, "the number of moves is given as %d, but '%s' has %zu", stated,
                  escape_excerpt(buffer_text(&draft->name)).text, draft->move_count);
        return error_at(error, reader_name(file), stated_line);
    }
    return true;
}

/* Reads the next word as 40.7, and also as 40,7 or 40.7%. */
static bool next_percent(char **cursor, double *percent)
{
    char *word = text_next_word(cursor);
    if (word == NULL) {
        return false;
    }
    char *end = word + strspn(word, DIGITS);
    if ((*end == '.' || *end == ',') && text_is_digit(end[1])) {
        *end = '.';
        end += 1 + strspn(end + 1, DIGITS);
    }
    *percent = strtod(word, NULL);
    return end > word && end[strspn(end, "%,")] == '\0' && *percent <= 100;
}

static bool read_percentages(char *line, Percentages *percentages)
{
    return next_percent(&line, &percentages->white) && next_percent(&line, &percentages->draw) &&
           next_percent(&line, &percentages->black) && text_next_word(&line) == NULL;
}

static bool read_entry(LineReader *file, Draft *draft, Error *error)
{
    const char *what = "three percentages from 0 to 100, such as 40.7 27.0 32.3";
    char *line = NULL;
    if (!read_moves(file, draft, &line, error)) {
        return false;
    }
    const bool has_count = !is_percentages(line);
    Entry *entry = draft_finish(draft, has_count ? line : "", error);
    if (entry == NULL || (has_count && !parse_line(file, what, &line, error))) {
        return false;
    }
    const Excerpt whole = escape_excerpt(line);
    entry->has_percentages = !is_three_dashes(line);
    if (entry->has_percentages && !read_percentages(line, &entry->percentages)) {
        return parse_refuse(file, what, whole.text, error);
    }
    return true;
}

static bool read_entries(LineReader *file, Draft *draft, Error *error)
{
    int stated = 0;
    if (!parse_count(file, "the number of openings", &stated, error)) {
        return false;
    }
    const size_t stated_line = reader_line_number(file);
    char *name = NULL;
    ReadStatus status = READ_OK;
    while ((status = reader_next_filled(file, &name, error)) == READ_OK) {
        buffer_add(&draft->name, name);
        if (!read_entry(file, draft, error)) {
            return false;
        }
    }
    if (status == READ_END && draft->openings.count != (size_t)stated) {
        error_set(error, "the number of openings is given as %d, but the file has %zu", stated,
                  draft->openings.count);
        return error_at(error, reader_name(file), stated_line);
    }
    return status == READ_END;
}

void catalog_write_entry(Buffer *out, const Entry *entry, const char *times_played,
                         const Percentages *percentages)
{
    escape_terminal(out, entry->name);
    const char *moves = entry_moves(entry);
    size_t count = *moves != '\0';
    for (const char *cursor = moves; *cursor != '\0'; cursor++) {
        count += *cursor == ' ';
    }
    buffer_printf(out, "\n%zu\n", count);
    escape_terminal(out, moves);
    buffer_printf(out, "\n%s\n", times_played);
    if (percentages != NULL) {
        percentages_write(out, percentages, ' ');
    } else {
        buffer_add(out, "- - -");
    }
    buffer_add_char(out, '\n');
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

static bool add_row(Draft *draft, char *cells[COLUMN_COUNT], Error *error)
{
    if (cells[NAME] == NULL || cells[MOVES] == NULL) {
        return error_set(error, "expected an ECO code, a name and moves, as the columns of a row");
    }
    if (cells[ECO] != NULL) {
        cells[ECO][0] = text_upper(cells[ECO][0]);
        buffer_add(&draft->name, cells[ECO]);
        buffer_add_char(&draft->name, ' ');
    }
    for (char *end = cells[NAME]; (end = strchr(end, '\n')) != NULL;) {
        *end = ' ';
    }
    buffer_add(&draft->name, cells[NAME]);
    return draft_add_moves(draft, cells[MOVES], error) && draft_finish(draft, "", error) != NULL;
}

static bool read_row(char *line, const Layout *layout, Draft *draft, Error *error)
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
    return is_header || add_row(draft, cells, error);
}

/* A table that has lost its header still shows by its first row. */
static bool is_bare_row(const char *line)
{
    return text_is_letter(line[0]) && strspn(line + 1, "0123456789") == 2 && line[3] == '\t';
}

static bool read_table(LineReader *file, Draft *draft, Error *error)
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
        } else if (!read_row(line, &layout, draft, error)) {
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

/* After a failure, *place is where in the text it lies. */
static bool read_pgn_opening(PgnReader *reader, Draft *draft, const char **place, Error *error)
{
    const PgnGame *game = reader->game;
    *place = game->start;
    write_name(&draft->name, game);
    if (draft->name.length == 0 && !draft->name.failed) {
        return error_set(error, "this opening has no name; expected an Opening or an ECO tag");
    }
    if (game->tags[TAG_FEN].start != NULL) {
        return error_set(error,
                         "this opening has a FEN tag; expected moves from the initial position");
    }
    for (const WrittenMove *move = NULL; (move = pgn_next_move(reader)) != NULL;) {
        *place = move->word.start;
        Excerpt word = span_excerpt(move->word);
        if (!draft_add_moves(draft, word.text, error)) {
            return false;
        }
    }
    pgn_finish_game(reader);
    *place = game->fault.where.start;
    if (game->fault.problem != NULL) {
        return error_set(error, "%s", game->fault.problem);
    }
    *place = game->start;
    return draft_finish(draft, "", error) != NULL;
}

static bool read_pgn(Input *input, Draft *draft, Error *error)
{
    Buffer text = {0};
    bool is_good = read_all(input, &text, error);
    PgnReader reader = pgn_reader(span_of(buffer_text(&text)), NULL);
    for (PgnGame game; is_good && pgn_next_game(&reader, &game);) {
        const char *place = NULL;
        is_good = read_pgn_opening(&reader, draft, &place, error);
        if (!is_good) {
            const size_t line = 1 + words_count_lines(span_between(buffer_text(&text), place));
            error_at(error, input_name(input), line);
        }
    }
    if (is_good && draft->openings.count == 0) {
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

static bool read_openings(Input *input, Draft *draft, Error *error)
{
    Span start = span_of("");
    if (input_peek(input, &start.start, &start.length, error) == READ_FAILED) {
        input_close(input);
        return false;
    }
    const CatalogFormat format = format_of(start);
    if (format == CATALOG_PGN) {
        const bool is_read = read_pgn(input, draft, error);
        input_close(input);
        return is_read;
    }
    LineReader *file = reader_from_input(input, error);
    const bool is_read =
        file != NULL && (format == CATALOG_TABLE ? read_table(file, draft, error)
                                                 : read_entries(file, draft, error));
    reader_close(file);
    return is_read;
}

Book *catalog_read(Input *input, Error *error)
{
    Draft draft = {0};
    const bool is_read = input != NULL && read_openings(input, &draft, error);
    /* A PGN catalogue looks like games, so only a file that fails before any name is judged. */
    if (!is_read && input != NULL && draft.openings.count == 0 && draft.name.length == 0) {
        file_kind_explain(error, FILE_KIND_OPENINGS);
    }
    buffer_free(&draft.name);
    buffer_free(&draft.moves);
    if (!is_read) {
        entries_free(&draft.openings);
        return NULL;
    }
    return book_create(&draft.openings, error);
}

/* The built-in book. Its two files are just as catalog_write_entry writes them, and a test checks
 * that, so they are read without the checks that would treble the time to name one game. */

static Span take_line(const char **cursor)
{
    const Span line = span_between(*cursor, strchr(*cursor, '\n'));
    *cursor = span_end(line) + 1;
    return line;
}

/* Takes a number with one decimal, and the space after it. */
static double take_percent(const char **cursor)
{
    int tenths = 0;
    for (; !text_is_space(**cursor); ++*cursor) {
        tenths = **cursor != '.' ? 10 * tenths + (**cursor - '0') : tenths;
    }
    ++*cursor;
    return tenths / 10.0;
}

static bool add_built_in(EntryList *openings, const char *text, bool is_table, Error *error)
{
    take_line(&text);
    while (*text != '\0') {
        const Span name = take_line(&text);
        take_line(&text);
        const Span moves = take_line(&text);
        Entry *entry = entries_add(openings, name, moves, take_line(&text), error);
        if (entry == NULL) {
            return false;
        }
        entry->gives_name = !is_table;
        entry->gives_code = is_table;
        entry->has_percentages = *text != '-';
        if (entry->has_percentages) {
            entry->percentages.white = take_percent(&text);
            entry->percentages.draw = take_percent(&text);
            entry->percentages.black = take_percent(&text);
        } else {
            take_line(&text);
        }
    }
    return true;
}

static Book *load_built_in(Error *error)
{
    EntryList openings = {0};
    if (!add_built_in(&openings, builtin_openings, false, error) ||
        !add_built_in(&openings, builtin_table, true, error)) {
        entries_free(&openings);
        return NULL;
    }
    return book_create(&openings, error);
}

const char *catalog_path(const char *path)
{
    return path == NULL && file_exists(USUAL_FILE) ? USUAL_FILE : path;
}

Book *catalog_load(const char *path, Error *error)
{
    return path != NULL ? catalog_read(input_open(path, error), error) : load_built_in(error);
}
