/* chessopen stats: the openings by frequency, with their results. */

#include <inttypes.h>
#include <stdlib.h>

#include "board/terminal.h"
#include "board/text.h"
#include "commands/commands.h"
#include "commands/table.h"

enum { ROWS_ON_TERMINAL = 12, LINES_AROUND_ROWS = 6, VIEW_COUNT = 3 };

#define TOP_NOT_GIVEN UINT64_MAX

typedef struct {
    Session *session;
    uint64_t top;
    size_t most_lines;          /* for the rows of one table */
    Tally *tallies[VIEW_COUNT]; /* as ranking_make takes them */
    Rank *ranks;
} Stats;

static bool count_game(void *context, const char *file, size_t number, const Record *record)
{
    (void)file;
    (void)number;
    Stats *stats = context;
    const int slot = record->match.opening + 1;
    const Result result = record->pgn.result;
    stats->tallies[VIEW_NEUTRAL][slot].games[result]++;
    if (stats->session->filter.player != NULL) {
        stats->tallies[VIEW_WHITE][slot].games[result] += (record->sides & AS_WHITE) != 0;
        stats->tallies[VIEW_BLACK][slot].games[result] += (record->sides & AS_BLACK) != 0;
    }
    return true;
}

static void write_rank(Session *session, const Rank *rank, View view)
{
    Buffer name = {0};
    buffer_add_bytes(&name, rank->name.start, rank->name.length);
    table_write_row(session, &(Row){NULL, rank->eco, buffer_text(&name), rank->tally}, view);
    session->out.failed = session->out.failed || name.failed;
    buffer_free(&name);
}

static void write_title(const Stats *stats, size_t count, View view)
{
    Buffer *out = &stats->session->out;
    Tally sum = {0};
    for (size_t i = 0; i < count; i++) {
        tally_add(&sum, &stats->ranks[i].tally);
    }
    if (view != VIEW_NEUTRAL) {
        escape_terminal(out, stats->session->filter.player);
        buffer_add(out, view == VIEW_WHITE ? " as White: " : " as Black: ");
    }
    const uint64_t *games = sum.games;
    buffer_printf(out, "%" PRIu64 " game%s (+%" PRIu64 " =%" PRIu64 " -%" PRIu64 ")\n",
                  tally_total(&sum), text_plural(tally_total(&sum)),
                  games[view == VIEW_BLACK ? RESULT_BLACK : RESULT_WHITE], games[RESULT_DRAW],
                  games[view == VIEW_BLACK ? RESULT_WHITE : RESULT_BLACK]);
}

static void write_worst(const Stats *stats, size_t count, View view)
{
    const Result loss = view == VIEW_WHITE ? RESULT_BLACK : RESULT_WHITE;
    const Rank *worst = NULL;
    uint64_t losses = 0;
    for (const Rank *rank = stats->ranks; rank < stats->ranks + count; rank++) {
        if (rank->name.length > 0 && rank->tally.games[loss] > losses) {
            worst = rank;
            losses = rank->tally.games[loss];
        }
    }
    if (worst != NULL) {
        Buffer *out = &stats->session->out;
        char name[TAG_TEXT_SIZE];
        span_copy(worst->name, name, sizeof name);
        buffer_add(out, "Most losses: ");
        escape_terminal(out, name);
        buffer_printf(out, " (%" PRIu64 " of %" PRIu64 ")\n", losses, tally_total(&worst->tally));
    }
}

/* Returns how many there was room for, which is at least one if there are any. */
static size_t write_ranks(const Stats *stats, size_t count, View view)
{
    Buffer *out = &stats->session->out;
    size_t lines = 0;
    size_t shown = 0;
    for (; shown < count && (stats->top == 0 || shown < stats->top); shown++) {
        const size_t start = out->length;
        write_rank(stats->session, &stats->ranks[shown], view);
        lines += words_count_lines((Span){buffer_text(out) + start, out->length - start});
        if (lines > stats->most_lines && shown > 0) {
            buffer_truncate(out, start);
            break;
        }
    }
    return shown;
}

static void write_table(const Stats *stats, View view)
{
    Session *session = stats->session;
    const bool is_text = session->format == FORMAT_TEXT;
    const size_t count =
        ranking_make(session->book, stats->tallies[view], session->by_family, stats->ranks);
    if (is_text) {
        write_title(stats, count, view);
    }
    if (count > 0 || !is_text) {
        table_write_header(session, false, view);
    }
    const size_t shown = write_ranks(stats, count, view);
    if (is_text && shown < count) {
        buffer_printf(&session->out, "... and %zu more (--top 0 shows all)\n", count - shown);
    }
    if (view != VIEW_NEUTRAL) {
        write_worst(stats, count, view);
    }
}

static void write_tables(const Stats *stats)
{
    Session *session = stats->session;
    const Filter *filter = &session->filter;
    if (filter->player == NULL || session->format != FORMAT_TEXT) {
        write_table(stats, VIEW_NEUTRAL);
    } else if (filter->sides != 0) {
        write_table(stats, filter->sides == AS_WHITE ? VIEW_WHITE : VIEW_BLACK);
    } else {
        write_table(stats, VIEW_WHITE);
        buffer_add_char(&session->out, '\n');
        write_table(stats, VIEW_BLACK);
    }
}

static void count_and_write(Stats *stats)
{
    Session *session = stats->session;
    const size_t slots = book_openings(session->book)->count + 1;
    Tally *tallies = calloc(VIEW_COUNT * slots, sizeof *tallies);
    stats->ranks = calloc(slots, sizeof *stats->ranks);
    if (tallies == NULL || stats->ranks == NULL) {
        program_fail(session->program, "out of memory");
    } else {
        for (size_t view = 0; view < VIEW_COUNT; view++) {
            stats->tallies[view] = tallies + view * slots;
        }
        const Task task = replay_task(GOAL_NAME, session->book);
        if (session_scan(session, "stats", 0, &task, &(Listener){stats, .take_game = count_game})) {
            write_tables(stats);
        }
    }
    free(stats->ranks);
    free(tallies);
}

/* Unless --top says otherwise, the commonest openings must not scroll off the screen. */
static void take_top(Stats *stats)
{
    const Session *session = stats->session;
    stats->top = options_number(&session->program->options, "--top", 0, UINT32_MAX, TOP_NOT_GIVEN);
    stats->most_lines = SIZE_MAX;
    if (stats->top != TOP_NOT_GIVEN || session->format != FORMAT_TEXT || session->columns == 0) {
        return;
    }
    stats->top = ROWS_ON_TERMINAL;
    if (session->filter.player != NULL && session->filter.sides == 0) {
        const int lines = terminal_size().rows / 2 - LINES_AROUND_ROWS;
        stats->most_lines = lines > 0 ? (size_t)lines : 0;
    }
}

void command_stats(Session *session)
{
    session_take_format(session, "text|csv|json");
    session_take_filter(session);
    Stats stats = {.session = session};
    take_top(&stats);
    program_expect_operands(session->program, 1, SIZE_MAX, "the FILE of games to count");
    if (session_load_book(session)) {
        count_and_write(&stats);
    }
}
