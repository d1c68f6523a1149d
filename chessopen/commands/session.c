#include "commands/session.h"

#include <stdio.h>

#include "board/terminal.h"
#include "board/text.h"
#include "book/catalog.h"
#include "scan/crew.h"

enum { MOST_JOBS = 4096, HIGHEST_RATING = 9999, PROGRESS_MILLISECONDS = 250 };

void session_start(Session *session, Program *program)
{
    Options *options = &program->options;
    *session = (Session){.program = program};
    session->openings_path = options_text(options, "--openings", NULL);
    session->jobs = (size_t)options_number(options, "--jobs", 1, MOST_JOBS, crew_core_count());
    session->columns = terminal_is_attached(stdout) ? (size_t)terminal_size().columns : 0;
    session->may_show_progress =
        terminal_is_attached(stderr) && timespec_get(&session->progress_time, TIME_UTC) != 0;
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

void session_take_filter(Session *session)
{
    Program *program = session->program;
    Options *options = &program->options;
    Filter *filter = &session->filter;
    filter->player = options_text(options, "--player", NULL);
    filter->sides = options_choice(options, "--side", "white|black", -1) + 1;
    filter->since = take_period(program, "--since").first;
    filter->until = take_period(program, "--until").last;
    filter->min_rating = options_number(options, "--min-rating", 0, HIGHEST_RATING, 0);
    filter->max_rating = options_number(options, "--max-rating", 1, HIGHEST_RATING, 0);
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

static void erase_progress(Session *session)
{
    if (session->progress_width > 0) {
        fprintf(stderr, "\r%*s\r", session->progress_width, "");
        session->progress_width = 0;
    }
}

static void show_progress(void *context, size_t games, int percent)
{
    Session *session = context;
    struct timespec now;
    if (!session->may_show_progress || timespec_get(&now, TIME_UTC) == 0) {
        return;
    }
    const double milliseconds = 1e3 * difftime(now.tv_sec, session->progress_time.tv_sec) +
                                1e-6 * (double)(now.tv_nsec - session->progress_time.tv_nsec);
    if (milliseconds >= PROGRESS_MILLISECONDS) {
        session->progress_time = now;
        erase_progress(session);
        session->progress_width = fprintf(stderr, "%zu game%s read", games, text_plural(games));
        if (percent >= 0) {
            session->progress_width += fprintf(stderr, " (%d%% of the file)", percent);
        }
    }
}

static void report_error(void *context, const Error *error)
{
    Session *session = context;
    erase_progress(session);
    program_report(session->program, error);
    session->errors++;
}

static bool pass_on_game(void *context, const char *file, size_t number, const Record *record)
{
    const Session *session = context;
    return session->listener->take_game(session->listener->context, file, number, record);
}

static void pass_on_gap(void *context, Span text, bool ends_file)
{
    const Session *session = context;
    session->listener->take_gap(session->listener->context, text, ends_file);
}

void session_scan(Session *session, const char *command, size_t first, const Task *task,
                  const Listener *listener)
{
    const Options *operands = &session->program->options;
    Feed feed = feed_from_paths(operands->words + first, operands->count - first, command);
    Task filtered = *task;
    filtered.filter = session->filter;
    const Listener own = {session, pass_on_game, report_error,
                          listener->take_gap != NULL ? pass_on_gap : NULL, show_progress};
    session->listener = listener;
    scan_run(&feed, &filtered, session->jobs, &own);
    erase_progress(session);
}

bool session_print(Session *session)
{
    return program_print(session->program, &session->out);
}
