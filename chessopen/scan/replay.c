#include "scan/replay.h"

#include "board/text.h"
#include "chess/fen.h"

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

static bool find_start(const Task *task, PgnGame *game, Position *start)
{
    char text[TAG_TEXT_SIZE];
    if (game->tags[TAG_FEN].length == 0) {
        *start = task->initial;
        return true;
    }
    if (!fen_read(tags_text(game->tags[TAG_FEN], text), start)) {
        pgn_blame(game, "the FEN tag is not a position that chess can be played from",
                  (Span){game->tags[TAG_FEN].start, 0}, 0);
        return false;
    }
    return true;
}

static void name_game(const Task *task, PgnReader *reader, const Position *start, Record *record)
{
    Trail trail;
    trail_start(&trail, start);
    if (trail.key != position_key(&task->initial)) {
        return;
    }
    const Horizon *horizon = book_horizon(task->book);
    Span first_bad = {0};
    const WrittenMove *written = NULL;
    while (!naming_is_settled(horizon, &trail) && (written = pgn_next_move(reader)) != NULL) {
        trail_follow(&trail, written);
        if (trail.verdict != SAN_LEGAL && first_bad.start == NULL) {
            first_bad = written->word;
        }
    }
    record->match = naming_match(task->book, &trail);
    if (task->goal == GOAL_LIST) {
        naming_list(task->book, &trail, &record->reached);
    }
    /* A move that is not legal is no fault when the opening has that very move. */
    const bool is_in_opening = record->match.plies > trail.position.ply - start->ply;
    if (trail.verdict != SAN_LEGAL && !is_in_opening) {
        pgn_blame(&record->pgn, san_complaint(trail.verdict), first_bad, trail.position.ply);
    }
}

/* False at the end of the game, and at a move that is not legal. */
static bool read_move(PgnReader *reader, const Position *position, Move *move)
{
    const WrittenMove *written = pgn_next_move(reader);
    if (written == NULL) {
        return false;
    }
    const SanVerdict verdict = san_read(position, written->notation, move);
    if (verdict != SAN_LEGAL) {
        pgn_blame(reader->game, san_complaint(verdict), written->word, position->ply);
    }
    return verdict == SAN_LEGAL;
}

static void check_game(PgnReader *reader, Position *position, Record *record)
{
    const int first_ply = position->ply;
    for (const WrittenMove *written = NULL; (written = pgn_next_move(reader)) != NULL;) {
        const SanVerdict verdict = san_play(position, written->notation);
        if (verdict != SAN_LEGAL) {
            pgn_blame(reader->game, san_complaint(verdict), written->word, position->ply);
            break;
        }
    }
    record->moves = (size_t)(position->ply - first_ply);
}

static void explore_game(const Task *task, PgnReader *reader, Position *position, Record *record)
{
    while (position_key(position) != task->target) {
        Move move;
        if (!horizon_is_open(task->horizon, position) || !read_move(reader, position, &move)) {
            return;
        }
        play_move(position, move);
    }
    record->reaches_target = true;
    record->goes_on = read_move(reader, position, &record->next_move);
}

bool replay_next(const Task *task, PgnReader *reader, Record *record)
{
    if (!pgn_next_game(reader, &record->pgn)) {
        return false;
    }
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
    pgn_finish_game(reader);
    return true;
}
