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
    bool is_fen;
    Buffer line; /* the moves that lead there, in standard notation, or the FEN */
    Reachability reachability;
    uint64_t games;
    Branch branches[RULES_MAX_MOVES];
    size_t branch_count;
} Exploration;

/* Takes one move of the line that the user gave. */
static bool follow(Exploration *exploration, const char *word, Error *error)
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
    return true;
}

static bool follow_line(Exploration *exploration, char *line, Error *error)
{
    const Position initial = position_initial();
    sequence_start(&exploration->sequence, &initial);
    for (const char *word = NULL; (word = notation_next_listed(&line)) != NULL;) {
        if (!follow(exploration, word, error)) {
            return false;
        }
    }
    return true;
}

static bool set_up(Exploration *exploration, char *fen, Error *error)
{
    enum { FIELDS_BEFORE_CASTLING = 2 };
    /* The address of a position on Lichess has these for spaces. */
    for (char *gap = fen; (gap = strchr(gap, '_')) != NULL;) {
        *gap = ' ';
    }
    size_t fields = 0;
    for (const char *field = NULL; (field = text_next_word(&fen)) != NULL; fields++) {
        buffer_add_char(&exploration->line, ' ');
        escape_terminal(&exploration->line, field);
    }
    /* Of these rights, only those with a king and a rook at home count. */
    buffer_add(&exploration->line, fields == FIELDS_BEFORE_CASTLING ? " KQkq" : "");
    Position position;
    if (!position_from_fen(buffer_text(&exploration->line), &position)) {
        return error_set(error, "the FEN is not a position that chess can be played from; expected "
                                "eight ranks, then w or b, all in one pair of quotes");
    }
    sequence_start(&exploration->sequence, &position);
    return true;
}

static bool find_position(Exploration *exploration, char *text, Error *error)
{
    exploration->is_fen = strchr(text, '/') != NULL && strchr(text, '.') == NULL;
    const bool is_found = exploration->is_fen ? set_up(exploration, text, error)
                                              : follow_line(exploration, text, error);
    if (!is_found) {
        return false;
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
    const int opening = book_match(book, &exploration->sequence).opening;
    if (opening != BOOK_NO_OPENING) {
        escape_terminal(out, book_opening(book, book_first_twin(book, opening))->name);
        buffer_add_char(out, '\n');
    }
    const char *position = exploration->sequence.plies > 0 ? "position after" : "initial position";
    Buffer title = {0};
    buffer_printf(&title, "%" PRIu64 " game%s reached the %s%s", exploration->games,
                  text_plural(exploration->games), exploration->is_fen ? "position" : position,
                  buffer_text(&exploration->line));
    wrap_last_column(out, &title, 0, session->columns);
    buffer_free(&title);
}

static void write_branch(Session *session, const Exploration *exploration, const Branch *branch)
{
    Position after = exploration->sequence.position;
    position_play(&after, branch->move);
    const Book *book = session->book;
    const Entry *opening = book_opening(book, book_find(book, position_key(&after)));
    const Row row = {branch->san.text, opening != NULL ? opening->eco : "",
                     opening != NULL ? entry_title(opening) : "", branch->tally};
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
    if (!find_position(&exploration, program->options.words[0], &error)) {
        program_report(program, &error);
    } else if (count_games(session, &exploration)) {
        write_table(session, &exploration);
    }
    buffer_free(&exploration.line);
}
