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
    MoveSequence sequence; /* to the position */
    int opening;           /* the last one on the way */
    Buffer line;           /* the moves that lead there, in standard notation */
    Reachability reachability;
    uint64_t games;
    Branch branches[RULES_MAX_MOVES];
    size_t branch_count;
} Exploration;

/* Takes one move of the line that the user gave. */
static bool follow(Exploration *exploration, const Book *book, const char *word, Error *error)
{
    MoveSequence *sequence = &exploration->sequence;
    const Notation notation = notation_parse(span_of(word));
    Move move;
    const SanVerdict verdict = san_read(&sequence->position, &notation, &move);
    if (verdict != SAN_LEGAL) {
        return error_set(error, "%s %s %s", san_number(sequence->plies).text,
                         escape_excerpt(word).text, san_complaint(verdict));
    }
    if (sequence->plies % 2 == 0) {
        buffer_printf(&exploration->line, " %s", san_number(sequence->plies).text);
    }
    buffer_printf(&exploration->line, " %s", san_write(&sequence->position, move).text);
    sequence_follow_text(sequence, span_of(word));
    if (book_find(book, sequence->key) != BOOK_NO_OPENING) {
        exploration->opening = book_find(book, sequence->key);
    }
    return true;
}

static bool follow_line(Exploration *exploration, const Book *book, char *line, Error *error)
{
    const Position initial = position_initial();
    sequence_start(&exploration->sequence, &initial);
    exploration->opening = BOOK_NO_OPENING;
    for (const char *word = NULL; (word = parse_next_move(&line)) != NULL;) {
        if (!follow(exploration, book, word, error)) {
            return false;
        }
    }
    reachability_add(&exploration->reachability, &exploration->sequence.position);
    reachability_close(&exploration->reachability);
    return true;
}

static Branch *branch_for(Exploration *exploration, Move move)
{
    Branch *end = exploration->branches + exploration->branch_count;
    for (Branch *branch = exploration->branches; branch < end; branch++) {
        if (memcmp(&branch->move, &move, sizeof move) == 0) {
            return branch;
        }
    }
    exploration->branch_count++;
    *end = (Branch){.move = move, .san = san_write(&exploration->sequence.position, move)};
    return end;
}

static bool count_game(void *context, const char *file, size_t number, const Record *record)
{
    (void)file;
    (void)number;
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
    const uint64_t a_games = tally_total(&a->tally);
    const uint64_t b_games = tally_total(&b->tally);
    return a_games != b_games ? (a_games < b_games) - (a_games > b_games)
                              : strcmp(a->san.text, b->san.text);
}

static void write_title(Session *session, const Exploration *exploration)
{
    Buffer *out = &session->out;
    const Entry *opening = book_opening(session->book, exploration->opening);
    if (opening != NULL) {
        escape_terminal(out, opening->name);
        buffer_add_char(out, '\n');
    }
    buffer_printf(out, "%" PRIu64 " game%s reached the %s%s\n", exploration->games,
                  text_plural(exploration->games),
                  exploration->sequence.plies > 0 ? "position after" : "initial position",
                  buffer_text(&exploration->line));
}

static void write_branch(Session *session, const Exploration *exploration, const Branch *branch)
{
    Position after = exploration->sequence.position;
    position_play(&after, branch->move);
    const Book *book = session->book;
    const Entry *opening = book_opening(book, book_find(book, position_key(&after)));
    const Row row = {branch->san.text, opening != NULL ? opening->eco : "",
                     opening != NULL ? opening->title : "", branch->tally};
    table_write_row(session, &row, VIEW_NEUTRAL);
}

/* False when there is nothing to sum up. */
static bool count_games(Session *session, Exploration *exploration)
{
    Task task = replay_task(GOAL_EXPLORE, NULL);
    task.target = exploration->sequence.key;
    task.reachability = &exploration->reachability;
    const char *moves = buffer_text(&exploration->line);
    Buffer command = {0};
    buffer_printf(&command, "explore \"%s\"", moves + strspn(moves, " "));
    const bool has_counts = session_scan(session, buffer_text(&command), 1, &task,
                                         &(Listener){exploration, .take_game = count_game});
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
    session_take_filter(session);
    program_expect_operands(program, 2, SIZE_MAX, "the MOVES in quotes, or the FILE of games");
    if (!session_load_book(session)) {
        return;
    }
    Exploration exploration = {0};
    Error error;
    if (!follow_line(&exploration, session->book, program->options.words[0], &error)) {
        program_report(program, &error);
    } else if (count_games(session, &exploration)) {
        write_table(session, &exploration);
    }
    buffer_free(&exploration.line);
}
