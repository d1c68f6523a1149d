/* chessopen explore: the moves played next from a position. */

#include <inttypes.h>
#include <stdlib.h>

#include "board/text.h"
#include "commands/commands.h"
#include "commands/table.h"

typedef struct {
    Move move;
    San san;
    Tally tally;
} Branch;

typedef struct {
    Target target;
    uint64_t games;
    Branch branches[RULES_MAX_MOVES];
    size_t branch_count;
} Exploration;

static Branch *branch_for(Exploration *exploration, Move move)
{
    Branch *end = exploration->branches + exploration->branch_count;
    for (Branch *branch = exploration->branches; branch < end; branch++) {
        if (memcmp(&branch->move, &move, sizeof move) == 0) {
            return branch;
        }
    }
    exploration->branch_count++;
    *end = (Branch){.move = move, .san = san_write(&exploration->target.sequence.position, move)};
    return end;
}

static bool count_game(void *context, const Record *record)
{
    Exploration *exploration = context;
    exploration->games += record->reaches_target;
    if (record->goes_on) {
        branch_for(exploration, record->next_move)->tally.games[record->pgn.result]++;
    }
    return true;
}

static int by_frequency(const void *first, const void *second)
{
    const Branch *a = first;
    const Branch *b = second;
    const int order = tally_compare(tally_total(&b->tally), tally_total(&a->tally));
    return order != 0 ? order : strcmp(a->san.text, b->san.text);
}

static void write_title(Session *session, const Exploration *exploration)
{
    Buffer *out = &session->out;
    const Book *book = session->book;
    const int opening = book_match(book, &exploration->target.sequence).opening;
    if (opening != BOOK_NO_OPENING) {
        escape_terminal(out, book_opening(book, book_first_twin(book, opening))->name);
        buffer_add_char(out, '\n');
    }
    const char *position =
        exploration->target.sequence.plies > 0 ? "position after" : "initial position";
    Buffer title = {0};
    buffer_printf(&title, "%" PRIu64 " game%s reached the %s%s", exploration->games,
                  text_plural(exploration->games),
                  exploration->target.is_fen ? "position" : position,
                  buffer_text(&exploration->target.line));
    wrap_last_column(out, &title, 0, session->columns);
    buffer_free(&title);
}

static void write_branch(Session *session, const Exploration *exploration, const Branch *branch)
{
    Position after = exploration->target.sequence.position;
    position_play(&after, branch->move);
    const Book *book = session->book;
    const Entry *opening = book_opening(book, book_find(book, position_key(&after)));
    Row row = {branch->san.text, "", "", branch->tally};
    if (opening != NULL) {
        row.eco = opening->eco;
        row.name = entry_title(opening);
    }
    table_write_row(session, &row, VIEW_NEUTRAL);
}

/* False when there is nothing to sum up. */
static bool count_games(Session *session, Exploration *exploration)
{
    Task task = replay_task(GOAL_EXPLORE, NULL);
    task.target = &exploration->target;
    const char *moves = buffer_text(&exploration->target.line);
    Buffer command = {0};
    buffer_printf(&command, "explore \"%s\"", moves + strspn(moves, " "));
    const Request request = {buffer_text(&command), exploration, .take_game = count_game};
    const bool has_counts = session_scan(session, 1, &task, &request);
    buffer_free(&command);
    return has_counts;
}

static void write_table(Session *session, Exploration *exploration)
{
    qsort(exploration->branches, exploration->branch_count, sizeof(Branch), by_frequency);
    if (session->format == FORMAT_TEXT) {
        write_title(session, exploration);
    }
    if (exploration->branch_count > 0 || session->format != FORMAT_TEXT) {
        table_write_header(session, true, VIEW_NEUTRAL);
    }
    for (size_t i = 0; i < exploration->branch_count; i++) {
        write_branch(session, exploration, &exploration->branches[i]);
    }
}

void command_explore(Session *session)
{
    Program *program = session->program;
    session_take_format(session, "text|csv|json");
    if (!session_prepare(session, 2, "the MOVES or FEN in quotes, or the FILE of games", true)) {
        return;
    }
    Exploration exploration = {0};
    Error error;
    if (!target_read(&exploration.target, program->options.words[0], &error)) {
        program_report(program, &error);
    } else if (count_games(session, &exploration)) {
        write_table(session, &exploration);
    }
    buffer_free(&exploration.target.line);
}
