#include "commands/menu_pgn.h"

#include "assignment/print.h"
#include "commands/portrait.h"
#include "scan/scan.h"

typedef struct {
    Program *program;
    const Book *book;
    size_t games;
    bool has_complained;
    const Opening *first;
    Buffer lines;
} Loading;

static bool take_game(void *context, const char *file, size_t number, const Record *record)
{
    (void)file;
    Loading *loading = context;
    const Opening *opening = book_opening(loading->book, record->match.opening);
    buffer_printf(&loading->lines, "Game %zu: ", number);
    portrait_write_players(&loading->lines, &record->pgn);
    buffer_add_char(&loading->lines, '\n');
    print_detection(&loading->lines, opening);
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

void menu_pgn_detect(Program *program, const Book *book, Input *input)
{
    Loading loading = {.program = program, .book = book};
    Feed feed = feed_from_input(input);
    const Task task = replay_task(GOAL_NAME, book);
    scan_run(&feed, &task, 1,
             &(Listener){&loading, .take_game = take_game, .take_error = take_error});
    if (loading.games == 1) {
        buffer_truncate(&loading.lines, 0);
        print_detection(&loading.lines, loading.first);
        program_print(program, &loading.lines);
    } else if (loading.games == 0 && !loading.has_complained) {
        Error error;
        error_set(&error, "the file is empty; expected a game");
        error_at(&error, feed.file, 0);
        print_problem(program, &error);
    }
    buffer_free(&loading.lines);
}
