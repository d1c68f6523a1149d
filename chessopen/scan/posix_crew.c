#include "scan/crew.h"

#include <pthread.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

/* The default is 8 MiB with glibc, too much under a memory cap, and with musl 128 KiB. */
enum { STACK_SIZE = 512 * 1024 };

/* More threads than this would only queue to read, and each place in the window needs memory. */
enum { MOST_THREADS = 16, WIDEST_WINDOW = 2 * MOST_THREADS, SPARE_PLACES = 6 };

struct Crew {
    void (*work)(Crew *crew, void *context);
    void *context;
    pthread_mutex_t reading;
    size_t next_ticket;
    size_t window;
    pthread_mutex_t progress; /* guards the rest */
    pthread_cond_t has_delivered;
    size_t delivered;
    bool is_delivering;
    bool is_ready[WIDEST_WINDOW];
};

size_t crew_core_count(void)
{
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (size_t)count : 1;
}

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

size_t crew_window(size_t size)
{
    return smaller(size + SPARE_PLACES * (size - 1), WIDEST_WINDOW);
}

static void *run_member(void *argument)
{
    Crew *crew = argument;
    crew->work(crew, crew->context);
    return NULL;
}

/* Returns how many started. */
static size_t start_threads(Crew *crew, pthread_t threads[], size_t wanted)
{
    pthread_attr_t attributes;
    if (wanted == 0 || pthread_attr_init(&attributes) != 0) {
        return 0;
    }
#ifdef M_ARENA_MAX
    /* glibc would set aside 64 MiB of addresses for each thread's allocations. */
    mallopt(M_ARENA_MAX, 1);
    /* And once it had freed one huge game, it would keep the memory of those after it. */
    mallopt(M_MMAP_THRESHOLD, 1024 * 1024);
#endif
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    size_t count = 0;
    while (count < wanted && pthread_create(&threads[count], &attributes, run_member, crew) == 0) {
        count++;
    }
    pthread_attr_destroy(&attributes);
    return count;
}

void crew_run(size_t size, void (*work)(Crew *crew, void *context), void *context)
{
    Crew crew = {
        .work = work,
        .context = context,
        .reading = PTHREAD_MUTEX_INITIALIZER,
        .window = crew_window(size),
        .progress = PTHREAD_MUTEX_INITIALIZER,
        .has_delivered = PTHREAD_COND_INITIALIZER,
    };
    pthread_t threads[MOST_THREADS];
    const size_t count = start_threads(&crew, threads, smaller(size, MOST_THREADS) - 1);
    work(&crew, context);
    for (size_t i = 0; i < count; i++) {
        pthread_join(threads[i], NULL);
    }
    pthread_cond_destroy(&crew.has_delivered);
    pthread_mutex_destroy(&crew.progress);
    pthread_mutex_destroy(&crew.reading);
}

size_t crew_begin_reading(Crew *crew)
{
    pthread_mutex_lock(&crew->reading);
    const size_t ticket = crew->next_ticket++;
    if (ticket >= crew->window) {
        crew_await_delivery(crew, ticket - crew->window);
    }
    return ticket;
}

void crew_end_reading(Crew *crew)
{
    pthread_mutex_unlock(&crew->reading);
}

void crew_hand_in(Crew *crew, size_t ticket)
{
    pthread_mutex_lock(&crew->progress);
    crew->is_ready[ticket % crew->window] = true;
    pthread_mutex_unlock(&crew->progress);
}

bool crew_begin_delivery(Crew *crew, size_t *ticket)
{
    pthread_mutex_lock(&crew->progress);
    const bool begins = !crew->is_delivering && crew->is_ready[crew->delivered % crew->window];
    crew->is_delivering = crew->is_delivering || begins;
    *ticket = crew->delivered;
    pthread_mutex_unlock(&crew->progress);
    return begins;
}

void crew_end_delivery(Crew *crew)
{
    pthread_mutex_lock(&crew->progress);
    crew->is_ready[crew->delivered++ % crew->window] = false;
    crew->is_delivering = false;
    pthread_cond_broadcast(&crew->has_delivered);
    pthread_mutex_unlock(&crew->progress);
}

void crew_await_delivery(Crew *crew, size_t ticket)
{
    pthread_mutex_lock(&crew->progress);
    while (crew->delivered <= ticket) {
        pthread_cond_wait(&crew->has_delivered, &crew->progress);
    }
    pthread_mutex_unlock(&crew->progress);
}
