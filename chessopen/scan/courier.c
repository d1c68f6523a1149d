#include "scan/courier.h"

void courier_begin(Courier *courier, const Chunk *chunk)
{
    if (chunk->starts_file) {
        courier->games = 0;
        courier->has_text = false;
        courier->first_line = 1;
    }
    courier->delivered = courier->counted = buffer_text(&chunk->text);
    courier->counted_lines = 0;
    courier->has_text = courier->has_text || *words_skip_space(courier->delivered) != '\0';
}

static size_t line_of(Courier *courier, const Chunk *chunk, const Fault *fault)
{
    if (chunk->game != NULL) {
        return game_move_line(chunk->game, fault->ply);
    }
    courier->counted_lines += words_count_lines(span_between(courier->counted, fault->where.start));
    courier->counted = fault->where.start;
    return courier->first_line + courier->counted_lines;
}

static void report_fault(Courier *courier, const Chunk *chunk, const Fault *fault)
{
    Error error;
    if (fault->where.length > 0) {
        error_set(&error, "game %zu: %s %s %s", courier->games, san_number(fault->ply).text,
                  span_excerpt(fault->where).text, fault->problem);
    } else {
        error_set(&error, "game %zu: %s", courier->games, fault->problem);
    }
    error_at(&error, chunk->file, line_of(courier, chunk, fault));
    courier->listener->take_error(courier->listener->context, &error);
}

static void deliver_gap(const Courier *courier, const char *end, bool ends_file)
{
    const Listener *listener = courier->listener;
    if (listener->take_gap != NULL) {
        listener->take_gap(listener->context, span_between(courier->delivered, end), ends_file);
    }
}

bool courier_deliver(Courier *courier, const Chunk *chunk, const Record *record)
{
    const Listener *listener = courier->listener;
    courier->games++;
    courier->all_games++;
    deliver_gap(courier, record->pgn.start, false);
    courier->delivered = record->pgn.end;
    /* The assignment's games need not be legal chess, unless that is the question. */
    const bool is_excused = chunk->game != NULL && courier->goal != GOAL_CHECK;
    if (record->pgn.fault.problem != NULL && !is_excused) {
        report_fault(courier, chunk, &record->pgn.fault);
    }
    return record->sides == 0 ||
           listener->take_game(listener->context, chunk->file, courier->games, record);
}

static void report_chunk_error(Courier *courier, const Chunk *chunk)
{
    Error error = chunk->error;
    if (!chunk->has_error) {
        error_set(&error, "no games found; expected PGN, or W, D or B, a count and moves");
        error_at(&error, chunk->file, 0);
    } else if (chunk->is_skipped && error.file[0] == '\0') {
        error_set(&error, "game %zu: %s", ++courier->games, error.message);
        error_at(&error, chunk->file, courier->first_line);
    } else if (error.line > 0) {
        error.line += courier->first_line - 1;
    }
    courier->listener->take_error(courier->listener->context, &error);
}

void courier_end(Courier *courier, const Chunk *chunk, size_t lines)
{
    const Listener *listener = courier->listener;
    if (!chunk->is_skipped) {
        deliver_gap(courier, buffer_text(&chunk->text) + chunk->text.length, chunk->ends_file);
    }
    if (chunk->has_error || (chunk->ends_file && courier->games == 0 && courier->has_text)) {
        report_chunk_error(courier, chunk);
    }
    courier->first_line += lines;
    if (listener->take_progress != NULL) {
        listener->take_progress(listener->context, courier->all_games, chunk->percent);
    }
}
