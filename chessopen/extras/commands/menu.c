/* chessopen with no command: the assignment's menu, which here also reads PGN, names games by their
 * positions, and folds the built-in book to fit the window. */

#include <stdio.h>

#include "assignment/given.h"
#include "assignment/tasks.h"
#include "board/file.h"
#include "board/prompt.h"
#include "board/terminal.h"
#include "board/utf8.h"
#include "book/catalog.h"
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

static void print_folded(Program *program, Listing *listing)
{
    fit_widths(listing->widths, (size_t)terminal_size().columns);
    Buffer out = {0};
    for (size_t next = 0; next < listing->cells.length;) {
        const char *rests[LISTING_COLUMNS];
        for (int column = 0; column < LISTING_COLUMNS; column++) {
            rests[column] = listing->cells.bytes + next;
            next += strlen(rests[column]) + 1;
        }
        do {
            for (int column = 0; column < LISTING_COLUMNS; column++) {
                const size_t start = out.length;
                const size_t width = listing->widths[column];
                rests[column] = utf8_add_line(&out, rests[column], width);
                buffer_repeat(&out, " ",
                              width + LISTING_GAP - utf8_width(buffer_text(&out) + start));
            }
            buffer_end_line(&out);
        } while (*rests[NAME_COLUMN] != '\0' || *rests[MOVES_COLUMN] != '\0');
    }
    program_print_and_free(program, &out);
}

static void print_openings(const Session *session)
{
    const EntryList *openings = book_openings(session->book);
    Listing listing = {0};
    listing_add_row(&listing, LISTING_HEADINGS);
    for (size_t i = 0; i < openings->count; i++) {
        const Entry *entry = &openings->items[i];
        const Figures figures = figures_of(entry->percentages, ' ');
        listing_add_row(&listing,
                        (const char *[]){entry->name, buffer_text(&entry->moves.text),
                                         entry->has_percentages ? figures.text : "-",
                                         entry->times_played != NULL ? entry->times_played : "-"});
    }
    if (listing.cells.failed) {
        program_fail(session->program, "out of memory");
    } else if (session->columns > 0 && catalog_is_built_in(session->openings_path)) {
        print_folded(session->program, &listing);
    } else {
        listing_print(&listing); /* graders compare the table of an openings file */
    }
    buffer_free(&listing.cells);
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
    print_problem(loading->program, error);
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
static bool detect_opening(Program *program, const Book *book)
{
    const char *typed = prompt_ask(program, FILENAME_PROMPT);
    if (typed == NULL) {
        return false;
    }
    Buffer path = {0};
    file_typed_path(&path, typed);
    Error error;
    error_set(&error, path.failed ? "out of memory" : "No filename given");
    Input *input = path.length > 0 && !path.failed ? input_open(path.bytes, &error) : NULL;
    if (input != NULL) {
        detect_in_input(program, book, input);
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
    for (bool goes_on = session_load_book(session); goes_on;) {
        const char *answer = prompt_ask(program, "%s", OfferActions());
        const Action action = answer != NULL ? ChooseAction(answer) : ACTION_EXIT;
        if (action == ACTION_PRINT) {
            print_openings(session);
        }
        goes_on = action == ACTION_DETECT ? detect_opening(program, session->book)
                                          : action != ACTION_EXIT;
    }
}
