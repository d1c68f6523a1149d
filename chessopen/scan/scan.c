#include "scan/scan.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "scan/crew.h"

/* Enough for a chunk of ordinary games. A chunk of very short ones takes several batches. */
enum { BATCH_SIZE = 768 };

/* A chunk on its way from the feed to the listener. */
typedef struct {
    Chunk chunk;
    size_t lines;
    PgnReader reader;
    Record batch[BATCH_SIZE];
    size_t count;
} Parcel;

typedef struct {
    const Task *task;
    Feed *feed;      /* for whoever is reading */
    Courier courier; /* for whoever is delivering */
    Parcel *parcels; /* one for each ticket in the crew's window */
    size_t parcel_count;
    atomic_bool is_stopped;
} Scan;

static void replay_batch(const Task *task, Parcel *parcel)
{
    size_t count = 0;
    while (count < BATCH_SIZE && replay_next(task, &parcel->reader, &parcel->batch[count])) {
        count++;
    }
    parcel->count = count;
}

static void prepare(const Task *task, Parcel *parcel, Memo *memo)
{
    const Span text = {buffer_text(&parcel->chunk.text), parcel->chunk.text.length};
    parcel->lines = words_count_lines(text);
    parcel->reader = pgn_reader(parcel->chunk.is_skipped ? span_of("") : text, memo);
    replay_batch(task, parcel);
}

static void deliver(Scan *scan, Parcel *parcel, Memo *memo)
{
    parcel->reader.memo = memo; /* another thread may have prepared it */
    courier_begin(&scan->courier, &parcel->chunk);
    for (; parcel->count > 0 && !scan->is_stopped; replay_batch(scan->task, parcel)) {
        for (size_t i = 0; i < parcel->count && !scan->is_stopped; i++) {
            if (!courier_deliver(&scan->courier, &parcel->chunk, &parcel->batch[i])) {
                scan->is_stopped = true;
            }
        }
    }
    if (!scan->is_stopped) {
        courier_end(&scan->courier, &parcel->chunk, parcel->lines);
    }
}

static void work_on(Crew *crew, Scan *scan, size_t ticket, Memo *memo)
{
    prepare(scan->task, &scan->parcels[ticket % scan->parcel_count], memo);
    crew_hand_in(crew, ticket);
    for (size_t next = 0; crew_begin_delivery(crew, &next); crew_end_delivery(crew)) {
        deliver(scan, &scan->parcels[next % scan->parcel_count], memo);
    }
}

/* False when there is no more to read. */
static bool take_chunk(Crew *crew, Scan *scan, Memo *memo)
{
    const size_t ticket = crew_begin_reading(crew);
    Chunk *chunk = &scan->parcels[ticket % scan->parcel_count].chunk;
    if (scan->is_stopped || !feed_next(scan->feed, chunk)) {
        crew_end_reading(crew);
        return false;
    }
    if (feed_is_large(chunk)) {
        work_on(crew, scan, ticket, memo);
        crew_await_delivery(crew, ticket);
        feed_free_chunk(chunk);
        crew_end_reading(crew);
    } else {
        crew_end_reading(crew);
        work_on(crew, scan, ticket, memo);
    }
    return true;
}

static void work(Crew *crew, void *context)
{
    Memo *memo = calloc(1, sizeof *memo); /* without one the work is only slower */
    while (take_chunk(crew, context, memo)) {
    }
    free(memo);
}

void scan_run(Feed *feed, const Task *task, size_t jobs, const Listener *listener)
{
    assert(jobs >= 1);
    Scan scan = {.task = task, .feed = feed, .courier = {.listener = listener, .goal = task->goal}};
    scan.parcel_count = crew_window(jobs);
    scan.parcels = calloc(scan.parcel_count, sizeof *scan.parcels);
    if (scan.parcels != NULL) {
        crew_run(jobs, work, &scan);
        for (size_t i = 0; i < scan.parcel_count; i++) {
            feed_free_chunk(&scan.parcels[i].chunk);
        }
    } else {
        Error error;
        error_no_memory(&error);
        listener->take_error(listener->context, &error);
    }
    free(scan.parcels);
    feed_close(feed);
}
