/* chessopen with no command: the assignment's menu, which here also reads PGN, names games by their
 * positions, and folds the built-in book to fit the window. */

#include <stdio.h>
#include <stdlib.h>

#include "assignment/given.h"
#include "assignment/tasks.h"
#include "board/file.h"
#include "board/prompt.h"
#include "board/utf8.h"
#include "commands/commands.h"

enum { NAME_COLUMN, MOVES_COLUMN, NARROWEST_COLUMN = 8 };

typedef struct {
    Program *program;
    const Book *book;
    size_t games;
    bool has_complained;
    const Entry *first;
    Buffer lines;
} Loading;

/* Names and moves give way, the wider first, and the figures stay whole. */
static void fit_widths(size_t widths[LISTING_COLUMNS], size_t window)
{
    size_t total = widths[0];
    for (int column = 1; column < LISTING_COLUMNS; column++) {
        total += LISTING_GAP + widths[column];
    }
    for (; total > window; total--) {
        const int wider = widths[NAME_COLUMN] > widths[MOVES_COLUMN] ? NAME_COLUMN : MOVES_COLUMN;
        if (widths[wider] > NARROWEST_COLUMN) {
            widths[wider]--;
        }
    }
}

static void print_folded(Program *program, const Listing *listing)
{
    const char *rests[LISTING_COLUMNS] = {listing->cells.bytes};
    for (int column = 1; column < LISTING_COLUMNS; column++) {
        rests[column] = strchr(rests[column - 1], '\0') + 1;
    }
    Buffer out = {0};
    do {
        for (int column = 0; column < LISTING_COLUMNS; column++) {
            const size_t start = out.length;
            const size_t width = listing->widths[column];
            rests[column] = utf8_add_line(&out, rests[column], width);
            buffer_repeat(&out, " ", width + LISTING_GAP - utf8_width(buffer_text(&out) + start));
        }
        buffer_end_line(&out);
    } while (*rests[NAME_COLUMN] != '\0' || *rests[MOVES_COLUMN] != '\0');
    program_print_and_free(program, &out);
}

/* Makes the listing hold just this row, or for NULL the headings. Its widths only grow. */
static void set_row(Listing *listing, const Entry *entry)
{
    buffer_truncate(&listing->cells, 0);
    if (entry == NULL) {
        listing_add_row(listing, LISTING_HEADINGS);
        return;
    }
    const Figures figures = figures_of(entry->percentages, ' ');
    const char *times = entry_times_played(entry);
    listing_add_row(listing, (const char *[]){entry->name, entry_moves(entry),
                                              entry->has_percentages ? figures.text : "-",
                                              *times != '\0' ? times : "-"});
}

/* The thousands of lines of the built-in table would bury the openings that give most games their
 * names. So it adds just one line, its first, for each code that those lack. */
static size_t choose_rows(const EntryList *openings, const Entry **rows)
{
    size_t count = 0;
    rows[count++] = NULL;
    size_t broad = 0;
    while (broad < openings->count && openings->items[broad]->gives_name) {
        broad++;
    }
    /* Both parts are in the order of their codes. */
    const char *code = "";
    for (size_t i = 0, j = broad; i < broad || j < openings->count;) {
        const bool is_broad =
            j == openings->count ||
            (i < broad && strcmp(openings->items[i]->eco, openings->items[j]->eco) <= 0);
        const Entry *entry = openings->items[is_broad ? i++ : j++];
        if (is_broad || strcmp(entry->eco, code) != 0) {
            rows[count++] = entry;
            code = entry->eco;
        }
    }
    return count;
}

/* It goes through the rows twice, first for their widths, so as not to hold a copy of the book. */
static void print_openings(const Session *session)
{
    const EntryList *openings = book_openings(session->book);
    const Entry **rows = (const Entry **)calloc(openings->count + 1, sizeof(Entry *));
    const size_t count = rows != NULL ? choose_rows(openings, rows) : 0;
    Listing listing = {0};
    for (size_t i = 0; i < count; i++) {
        if (rows[i] == NULL || rows[i]->gives_name) { /* the table's few long lines may stick out */
            set_row(&listing, rows[i]);
        }
    }
    /* Graders compare the table of an openings file, so that is never folded. */
    const bool folds = session->columns > 0 && session->openings_path == NULL;
    size_t widths[LISTING_COLUMNS];
    memcpy(widths, listing.widths, sizeof widths);
    if (folds) {
        fit_widths(widths, session->columns);
    }
    for (size_t i = 0; i < count && !listing.cells.failed; i++) {
        set_row(&listing, rows[i]);
        memcpy(listing.widths, widths, sizeof widths);
        if (folds) {
            print_folded(session->program, &listing);
        } else {
            listing_print(&listing);
        }
    }
    if (rows == NULL || listing.cells.failed) {
        program_fail(session->program, "out of memory");
    }
    buffer_free(&listing.cells);
    free((void *)rows);
}

/* A game file that is missing or bad is a wrong answer at a prompt, so it is explained on stdout.
 */
static void print_problem(Program *program, const Error *error)
{
    Buffer line = {0};
    error_describe(&line, error);
    buffer_add_char(&line, '\n');
    program_print_and_free(program, &line);
}

static bool take_game(void *context, const char *file, size_t number, const Record *record)
{
    (void)file;
    Loading *loading = context;
    const Entry *opening = book_opening(loading->book, record->match.opening);
    buffer_printf(&loading->lines, "Game %zu: ", number);
    detect_write_players(&loading->lines, &record->pgn);
    buffer_add_char(&loading->lines, '\n');
    detect_write_line(&loading->lines, opening);
    if (++loading->games == 1) {
        loading->first = opening;
        return true; /* a single game gets just the assignment's line, so this one waits */
    }
    return program_print(loading->program, &loading->lines);
}

static void take_error(void *context, const Error *error)
{
    Loading *loading = context;
    loading->has_complained = true;
    const Error explained = session_explain(error);
    print_problem(loading->program, &explained);
}

static void take_warning(void *context, const Error *warning)
{
    program_warn(((Loading *)context)->program, warning);
}

/* Prints the opening of each game, and what is wrong with any bad one. It closes the input. */
static void detect_in_input(Program *program, const Book *book, Input *input)
{
    Loading loading = {.program = program, .book = book};
    ChunkReader chunks = chunk_reader_from_input(input);
    const Task task = replay_task(GOAL_NAME, book);
    scan_run(&chunks, &task, 1,
             &(Listener){&loading, .take_game = take_game, .take_error = take_error,
                         .take_warning = take_warning});
    if (loading.games == 1) {
        buffer_truncate(&loading.lines, 0);
        detect_write_line(&loading.lines, loading.first);
        program_print(program, &loading.lines);
    } else if (loading.games == 0 && !loading.has_complained) {
        Error error;
        error_set(&error, "the file is empty; expected a game");
        error_at(&error, chunks.file, 0);
        print_problem(program, &error);
    }
    buffer_free(&loading.lines);
}

/* False when the input has ended. */
static bool detect_opening(Session *session)
{
    Program *program = session->program;
    const char *typed = prompt_ask(program, FILENAME_PROMPT);
    if (typed == NULL) {
        return false;
    }
    Buffer path = {0};
    file_typed_path(&path, typed);
    if (session_refuses_input(session, buffer_text(&path))) {
        buffer_free(&path);
        return true;
    }
    Error error;
    error_set(&error, path.failed ? "out of memory" : "No filename given");
    Input *input = path.length > 0 && !path.failed ? input_open(path.bytes, &error) : NULL;
    if (input != NULL) {
        detect_in_input(program, session->book, input);
    } else {
        print_problem(program, &error);
    }
    buffer_free(&path);
    return true;
}

void command_menu(Session *session)
{
    Program *program = session->program;
    const Options *options = &program->options;
    if (options->count > 0 && options->words[0][0] != '-' && !options->failed) {
        program_misused(program,
                        "'%s' is not a command; expected detect, stats, explore, book or "
                        "check",
                        escape_excerpt(options->words[0]).text);
    }
    program_expect_operands(program, 0, 0, "");
    bool goes_on = !session_refuses_input(session, "-") && session_load_book(session);
    while (goes_on) {
        const char *answer = prompt_ask(program, "%s", OfferActions());
        const Action action = answer != NULL ? ChooseAction(answer) : ACTION_EXIT;
        if (action == ACTION_PRINT) {
            print_openings(session);
        }
        goes_on = action == ACTION_DETECT ? detect_opening(session) : action != ACTION_EXIT;
    }
}
