#include "scan/scan.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "scan/crew.h"

/* Enough for a chunk of ordinary games. A chunk of very short ones takes several batches. */
enum { BATCH_SIZE = 1024 };

typedef struct {
    const Task *task;
    Feed *feed;      /* for whoever is reading */
    Courier courier; /* for whoever has the turn */
    atomic_bool is_stopped;
    atomic_bool has_worked;
} Scan;

/* What each thread has to itself. */
typedef struct {
    Chunk chunk;
    Memo memo;
    Record batch[BATCH_SIZE];
} Desk;

static size_t replay_batch(const Task *task, PgnReader *reader, Record *batch)
{
    size_t count = 0;
    while (count < BATCH_SIZE && replay_next(task, reader, &batch[count])) {
        count++;
    }
    return count;
}

static void deliver_batch(Scan *scan, const Chunk *chunk, const Record *batch, size_t count)
{
    for (size_t i = 0; i < count && !scan->is_stopped; i++) {
        if (!courier_deliver(&scan->courier, chunk, &batch[i])) {
            scan->is_stopped = true;
        }
    }
}

static void work_on_chunk(Crew *crew, size_t ticket, Scan *scan, Desk *desk)
{
    const Chunk *chunk = &desk->chunk;
    Record *batch = desk->batch;
    const Span text = {buffer_text(&chunk->text), chunk->text.length};
    const size_t lines = words_count_lines(text);
    PgnReader reader = pgn_reader(chunk->is_skipped ? span_of("") : text, &desk->memo);
    size_t count = replay_batch(scan->task, &reader, batch);

    crew_await_turn(crew, ticket);
    courier_begin(&scan->courier, chunk);
    while (count > 0 && !scan->is_stopped) {
        deliver_batch(scan, chunk, batch, count);
        count = replay_batch(scan->task, &reader, batch);
    }
    if (!scan->is_stopped) {
        courier_end(&scan->courier, chunk, lines);
    }
    crew_end_turn(crew);
}

/* False when there is no more to do. */
static bool take_chunk(Crew *crew, Scan *scan, Desk *desk)
{
    Chunk *chunk = &desk->chunk;
    const size_t ticket = crew_begin_reading(crew);
    if (scan->is_stopped || !feed_next(scan->feed, chunk)) {
        crew_end_reading(crew); /* all later tickets end here too, so nobody awaits this turn */
        return false;
    }
    if (feed_is_large(chunk)) {
        work_on_chunk(crew, ticket, scan, desk);
        feed_free_chunk(chunk);
        crew_end_reading(crew);
    } else {
        crew_end_reading(crew);
        work_on_chunk(crew, ticket, scan, desk);
    }
    return true;
}

static void work(Crew *crew, void *context)
{
    Scan *scan = context;
    Desk *desk = calloc(1, sizeof *desk);
    if (desk == NULL) {
        return; /* the others do this one's share */
    }
    scan->has_worked = true;
    while (take_chunk(crew, scan, desk)) {
    }
    feed_free_chunk(&desk->chunk);
    free(desk);
}

void scan_run(Feed *feed, const Task *task, size_t jobs, const Listener *listener)
{
    assert(jobs >= 1);
    Scan scan = {.task = task, .feed = feed, .courier = {.listener = listener, .goal = task->goal}};
    crew_run(jobs, work, &scan);
    feed_close(feed);
    if (!scan.has_worked) {
        Error error;
        error_no_memory(&error);
        listener->take_error(listener->context, &error);
    }
}
