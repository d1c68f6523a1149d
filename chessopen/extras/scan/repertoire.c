#include "scan/repertoire.h"

#include <stdlib.h>

#include "board/array.h"

/* A variation takes back the last move, so it starts from the position before that. */
typedef struct {
    Position before;
    Position now;
} Line;

static bool add(Repertoire *repertoire, const Position *position, const char *move)
{
    PreparedMove *moves =
        array_grow(repertoire->moves, &repertoire->capacity, repertoire->count + 1, sizeof *moves);
    if (moves == NULL) {
        return false;
    }
    repertoire->moves = moves;
    PreparedMove *added = &moves[repertoire->count];
    added->key = position_key(position);
    added->order = *move != '\0' ? (uint32_t)repertoire->count : UINT32_MAX;
    span_copy(span_of(move), added->move, sizeof added->move);
    repertoire->count++;
    reachability_add(&repertoire->reachability, position);
    return true;
}

/* False when memory runs out. */
static bool learn_move(Repertoire *repertoire, PgnGame *game, Line *line,
                       const WrittenMove *written)
{
    Move move;
    const SanVerdict verdict = san_read(&line->now, written->notation, &move);
    if (verdict != SAN_LEGAL) {
        pgn_blame_move(game, san_complaint(verdict), written->word, line->now.ply);
        return true;
    }
    if (++repertoire->moves_read > REPERTOIRE_MOST_MOVES) {
        pgn_blame_move(game, "is past the limit of 1,000,000 moves for a repertoire", written->word,
                       line->now.ply);
        return true;
    }
    line->before = line->now;
    position_play(&line->now, move);
    return add(repertoire, &line->before, san_write(&line->before, move).text) &&
           add(repertoire, &line->now, "");
}

void repertoire_learn(Repertoire *repertoire, PgnReader *reader, Position start)
{
    PgnGame *game = reader->game;
    /* The reader gives the game a fault at the first variation that is too deep. */
    Line *lines = malloc((PGN_MAX_DEPTH + 1) * sizeof *lines);
    Line *line = lines;
    bool has_memory = lines != NULL && add(repertoire, &start, "");
    if (has_memory) {
        *line = (Line){start, start};
    }
    reader->reads_variations = true;
    const WrittenMove *move = NULL;
    while (has_memory && (move = pgn_next_move(reader)) != NULL && game->fault.problem == NULL) {
        if (span_is(move->word, "(")) {
            line[1] = (Line){line->before, line->before};
            line++;
        } else if (span_is(move->word, ")")) {
            line--;
        } else {
            has_memory = learn_move(repertoire, game, line, move);
        }
    }
    reader->reads_variations = false;
    if (!has_memory) {
        pgn_blame(game, "out of memory", game->start);
    }
    free(lines);
}

static int by_key(const void *first, const void *second)
{
    const PreparedMove *a = first;
    const PreparedMove *b = second;
    return (a->key > b->key) - (a->key < b->key);
}

static int by_key_and_order(const void *first, const void *second)
{
    const PreparedMove *a = first;
    const PreparedMove *b = second;
    return a->key != b->key ? by_key(a, b) : (a->order > b->order) - (a->order < b->order);
}

static bool is_repeat(const PreparedMove *kept, size_t count, const PreparedMove *move)
{
    for (size_t i = count; i > 0 && kept[i - 1].key == move->key; i--) {
        if (strcmp(kept[i - 1].move, move->move) == 0) {
            return true;
        }
    }
    return false;
}

void repertoire_close(Repertoire *repertoire)
{
    PreparedMove *moves = repertoire->moves;
    qsort(moves, repertoire->count, sizeof *moves, by_key_and_order);
    size_t kept = 0;
    for (size_t i = 0; i < repertoire->count; i++) {
        if (!is_repeat(moves, kept, &moves[i])) {
            moves[kept++] = moves[i];
        }
    }
    repertoire->count = kept;
    reachability_close(&repertoire->reachability);
}

void repertoire_free(Repertoire *repertoire)
{
    free(repertoire->moves);
    repertoire->moves = NULL;
    repertoire->count = repertoire->capacity = 0;
}

const PreparedMove *repertoire_find(const Repertoire *repertoire, uint64_t key)
{
    const PreparedMove wanted = {.key = key};
    const PreparedMove *move =
        bsearch(&wanted, repertoire->moves, repertoire->count, sizeof *move, by_key);
    while (move != NULL && move > repertoire->moves && move[-1].key == key) {
        move--;
    }
    return move;
}
