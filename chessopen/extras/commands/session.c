#include "commands/session.h"

#include <stdio.h>

#include "board/terminal.h"
#include "board/text.h"
#include "book/catalog.h"
#include "scan/threads.h"

enum { MOST_JOBS = 4096, HIGHEST_RATING = 9999, PAUSE_MILLISECONDS = 250 };

static Progress progress_start(void)
{
    return (Progress){.is_wanted = terminal_is_attached(stderr),
                      .last_shown = terminal_milliseconds()};
}

/* Call this before printing anything else. */
static void progress_erase(Progress *progress)
{
    if (progress->width > 0) {
        fprintf(stderr, "\r%*s\r", progress->width, "");
        progress->width = 0;
    }
}

/* Shows the count, unless it did so a moment ago. `percent` is -1 when it is not known. */
static void progress_show(Progress *progress, size_t games, int percent)
{
    const uint64_t now = terminal_milliseconds();
    if (progress->is_wanted && now - progress->last_shown >= PAUSE_MILLISECONDS) {
        progress->last_shown = now;
        progress_erase(progress);
        progress->width = fprintf(stderr, "%zu game%s read", games, text_plural(games));
        if (percent >= 0) {
            progress->width += fprintf(stderr, " (%d%% of the file)", percent);
        }
    }
}

void session_start(Session *session, Program *program)
{
    Options *options = &program->options;
    *session = (Session){.program = program};
    session->openings_path = options_text(options, "--openings", NULL);
    session->by_family = options_flag(options, "--family");
    session->jobs = (size_t)options_number(options, "--jobs", 1, MOST_JOBS, threads_core_count());
    session->columns = terminal_is_attached(stdout) ? (size_t)terminal_size().columns : 0;
    session->progress = progress_start();
}

void session_finish(Session *session)
{
    session_print(session);
    buffer_free(&session->out);
    book_destroy(session->book);
}

void session_take_format(Session *session, const char *formats)
{
    session->format =
        (Format)options_choice(&session->program->options, "--format", formats, FORMAT_TEXT);
}

static Period take_period(Program *program, const char *name)
{
    const char *text = options_text(&program->options, name, NULL);
    Period period = {0};
    if (text != NULL && !filter_read_period(text, &period)) {
        program_misused(program, "%s takes a date such as 2024, 2024-06 or 2024-06-30, not '%s'",
                        name, escape_excerpt(text).text);
    }
    return period;
}

static int take_sides(Options *options)
{
    enum { WHITE_CHOSEN, BLACK_CHOSEN, NONE_CHOSEN };
    static const int sides[] = {
        [WHITE_CHOSEN] = AS_WHITE, [BLACK_CHOSEN] = AS_BLACK, [NONE_CHOSEN] = 0};
    return sides[options_choice(options, "--side", "white|black", NONE_CHOSEN)];
}

void session_take_filter(Session *session)
{
    Program *program = session->program;
    Options *options = &program->options;
    Filter *filter = &session->filter;
    filter->player = options_text(options, "--player", NULL);
    filter->sides = take_sides(options);
    filter->since = take_period(program, "--since").first;
    filter->until = take_period(program, "--until").last;
    filter->min_rating = options_number(options, "--min-rating", 0, HIGHEST_RATING, 0);
    filter->max_rating = options_number(options, "--max-rating", 1, HIGHEST_RATING, 0);
    if (filter->until != 0 && filter->since > filter->until) {
        program_misused(program, "--since is after --until, so no game could pass");
    }
    if (filter->sides != 0 && filter->player == NULL) {
        program_misused(program, "--side needs --player, to say whose side");
    }
}

bool session_load_book(Session *session)
{
    Error error;
    session->book = catalog_load(session->openings_path, &error);
    if (session->book == NULL) {
        program_report(session->program, &error);
    }
    return session->book != NULL;
}

/* Stands between the scan and the command's listener. */
typedef struct {
    Session *session;
    const Listener *listener;
    size_t games_read;
    size_t games_chosen;
} SessionScan;

static void show_progress(void *context, size_t games, int percent)
{
    SessionScan *scan = context;
    scan->games_read = games;
    progress_show(&scan->session->progress, games, percent);
}

static void report_error(void *context, const Error *error)
{
    Session *session = ((SessionScan *)context)->session;
    progress_erase(&session->progress);
    program_report(session->program, error);
    session->errors++;
}

static void report_warning(void *context, const Error *warning)
{
    Session *session = ((SessionScan *)context)->session;
    progress_erase(&session->progress);
    program_warn(session->program, warning);
}

static bool pass_on_game(void *context, const char *file, size_t number, const Record *record)
{
    SessionScan *scan = context;
    scan->games_chosen++;
    return scan->listener->take_game(scan->listener->context, file, number, record);
}

static void pass_on_gap(void *context, Span text, bool ends_file)
{
    const SessionScan *scan = context;
    scan->listener->take_gap(scan->listener->context, text, ends_file);
}

static void warn_of_no_games(Program *program, const char *player)
{
    Error warning;
    error_set(&warning,
              "no games of '%s' found; expected a whole name, or the part before its comma",
              escape_excerpt(player).text);
    program_warn(program, &warning);
}

bool session_scan(Session *session, const char *command, size_t first, const Task *task,
                  const Listener *listener)
{
    const Options *operands = &session->program->options;
    ChunkReader chunks =
        chunk_reader_from_paths(operands->words + first, operands->count - first, command);
    Task filtered = *task;
    filtered.filter = session->filter;
    SessionScan scan = {.session = session, .listener = listener};
    const Listener own = {&scan,         pass_on_game,
                          report_error,  listener->take_gap != NULL ? pass_on_gap : NULL,
                          show_progress, report_warning};
    scan_run(&chunks, &filtered, session->jobs, &own);
    progress_erase(&session->progress);
    if (scan.games_read == 0 && session->errors > 0) {
        return false;
    }
    if (scan.games_chosen == 0 && session->filter.player != NULL) {
        warn_of_no_games(session->program, session->filter.player);
    }
    return true;
}

bool session_print(Session *session)
{
    return program_print(session->program, &session->out);
}
