#include "scan/crew.h"

#include <pthread.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

/* The default is 8 MiB with glibc, too much under a memory cap, and with musl 128 KiB. */
enum { STACK_SIZE = 512 * 1024 };

struct Crew {
    void (*work)(Crew *crew, void *context);
    void *context;
    pthread_mutex_t reading;
    size_t next_ticket;
    pthread_mutex_t turns;
    pthread_cond_t turn_ended;
    size_t turn;
};

size_t crew_core_count(void)
{
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (size_t)count : 1;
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
        .turns = PTHREAD_MUTEX_INITIALIZER,
        .turn_ended = PTHREAD_COND_INITIALIZER,
    };
    pthread_t threads[CREW_MAX_SIZE];
    const size_t count =
        start_threads(&crew, threads, (size < CREW_MAX_SIZE ? size : CREW_MAX_SIZE) - 1);
    work(&crew, context);
    for (size_t i = 0; i < count; i++) {
        pthread_join(threads[i], NULL);
    }
    pthread_cond_destroy(&crew.turn_ended);
    pthread_mutex_destroy(&crew.turns);
    pthread_mutex_destroy(&crew.reading);
}

size_t crew_begin_reading(Crew *crew)
{
    pthread_mutex_lock(&crew->reading);
    return crew->next_ticket++;
}

void crew_end_reading(Crew *crew)
{
    pthread_mutex_unlock(&crew->reading);
}

void crew_await_turn(Crew *crew, size_t ticket)
{
    pthread_mutex_lock(&crew->turns);
    while (crew->turn != ticket) {
        pthread_cond_wait(&crew->turn_ended, &crew->turns);
    }
    pthread_mutex_unlock(&crew->turns);
}

void crew_end_turn(Crew *crew)
{
    pthread_mutex_lock(&crew->turns);
    crew->turn++;
    pthread_mutex_unlock(&crew->turns);
    pthread_cond_broadcast(&crew->turn_ended);
}
