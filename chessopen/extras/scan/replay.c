#include "scan/replay.h"

#include "board/text.h"

Task replay_task(Goal goal, const Book *book)
{
    return (Task){.goal = goal, .book = book, .initial = position_initial()};
}

static bool is_variant(const PgnGame *game)
{
    static const char *const names_of_chess =
        "standard|normal|chess|classical|orthodox|from position|fromposition|?";
    char text[TAG_TEXT_SIZE];
    return game->tags[TAG_VARIANT].length > 0 &&
           *tags_text(game->tags[TAG_VARIANT], text) != '\0' &&
           !text_is_one_of(text, names_of_chess);
}

/* Some programs write a FEN tag into every game, and say with SetUp whether it counts. */
static bool is_set_up(const PgnGame *game)
{
    char text[TAG_TEXT_SIZE];
    return game->tags[TAG_FEN].length > 0 &&
           !text_same(tags_text(game->tags[TAG_SET_UP], text), "0") &&
           *tags_text(game->tags[TAG_FEN], text) != '\0' && !text_is_one_of(text, "?|-|startpos");
}

static bool find_start(const Task *task, PgnGame *game, Position *start)
{
    char text[TAG_TEXT_SIZE];
    if (!is_set_up(game)) {
        *start = task->initial;
        return true;
    }
    if (!position_from_fen(tags_text(game->tags[TAG_FEN], text), start)) {
        pgn_blame(game, "the FEN tag is not a position that chess can be played from",
                  (Span){game->tags[TAG_FEN].start, 0}, 0);
        return false;
    }
    return true;
}

static void name_game(const Task *task, GameReader *reader, const Position *start, Record *record)
{
    MoveSequence sequence;
    sequence_start(&sequence, start);
    if (sequence.key != position_key(&task->initial)) {
        return;
    }
    const Reachability *reachability = book_reachability(task->book);
    Span first_bad = {0};
    const WrittenMove *written = NULL;
    while (!naming_is_settled(reachability, &sequence) &&
           (written = game_reader_move(reader)) != NULL) {
        sequence_follow(&sequence, written);
        if (sequence.verdict != SAN_LEGAL && first_bad.start == NULL) {
            first_bad = written->word;
        }
    }
    record->match = naming_match(task->book, &sequence);
    if (task->goal == GOAL_LIST) {
        naming_list(task->book, &sequence, &record->reached);
    }
    /* A move that is not legal is no fault when the opening has that very move. */
    const bool is_in_opening = record->match.plies > sequence.position.ply - start->ply;
    if (sequence.verdict != SAN_LEGAL && !is_in_opening) {
        pgn_blame(&record->pgn, san_complaint(sequence.verdict), first_bad, sequence.position.ply);
    }
}

/* False at the end of the game, and at a move that is not legal. */
static bool read_move(GameReader *reader, PgnGame *game, const Position *position, Move *move)
{
    const WrittenMove *written = game_reader_move(reader);
    if (written == NULL) {
        return false;
    }
    const SanVerdict verdict = san_read(position, written->notation, move);
    if (verdict != SAN_LEGAL) {
        pgn_blame(game, san_complaint(verdict), written->word, position->ply);
    }
    return verdict == SAN_LEGAL;
}

static void check_game(GameReader *reader, Position *position, Record *record)
{
    const int first_ply = position->ply;
    for (const WrittenMove *written = NULL; (written = game_reader_move(reader)) != NULL;) {
        const SanVerdict verdict = san_play(position, written->notation);
        if (verdict != SAN_LEGAL) {
            pgn_blame(&record->pgn, san_complaint(verdict), written->word, position->ply);
            break;
        }
    }
    record->moves = (size_t)(position->ply - first_ply);
}

static void explore_game(const Task *task, GameReader *reader, Position *position, Record *record)
{
    while (position_key(position) != task->target) {
        Move move;
        if (!reachability_allows(task->reachability, position) ||
            !read_move(reader, &record->pgn, position, &move)) {
            return;
        }
        position_play(position, move);
    }
    record->reaches_target = true;
    record->goes_on = read_move(reader, &record->pgn, position, &record->next_move);
}

/* A game file need not be legal chess, so its faults pass in silence. But a word that is no move in
 * any position, and that the opening does not have either, must not. */
static void note_unreadable_move(Record *record)
{
    GameReader reader = {.file = record->game_file};
    const WrittenMove *move = NULL;
    for (int ply = 0; (move = game_reader_move(&reader)) != NULL; ply++) {
        if (ply >= record->match.plies && move->notation->form == FORM_UNREADABLE) {
            record->pgn.blemish = (Fault){san_complaint(SAN_UNREADABLE), move->word, ply};
            return;
        }
    }
}

bool replay_next(const Task *task, GameReader *reader, Record *record)
{
    if (!game_reader_next(reader, &record->pgn)) {
        return false;
    }
    record->game_file = reader->file;
    record->sides = filter_apply(&task->filter, &record->pgn);
    record->is_variant = is_variant(&record->pgn);
    record->match = (Match){BOOK_NO_OPENING, 0};
    record->reached.count = 0;
    record->moves = 0;
    record->reaches_target = record->goes_on = false;

    Position position;
    if (record->sides != 0 && !record->is_variant && find_start(task, &record->pgn, &position)) {
        if (task->goal == GOAL_NAME || task->goal == GOAL_LIST) {
            name_game(task, reader, &position, record);
        } else if (task->goal == GOAL_CHECK) {
            check_game(reader, &position, record);
        } else {
            explore_game(task, reader, &position, record);
        }
    }
    game_reader_finish(reader);
    if (record->game_file != NULL && task->goal != GOAL_CHECK) {
        note_unreadable_move(record);
    }
    return true;
}

GameReader replay_again(const Record *record, PgnGame *game)
{
    GameReader reader = {.pgn = pgn_reader(span_between(record->pgn.start, record->pgn.end), NULL),
                         .file = record->game_file};
    game_reader_next(&reader, game);
    return reader;
}
