#include "scan/threads.h"

#include <process.h>
#include <stdlib.h>
#include <windows.h>

/* All zeros is how both start, and neither needs destroying. */
struct Lock {
    SRWLOCK mutex;
    CONDITION_VARIABLE condition;
};

size_t threads_core_count(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwNumberOfProcessors;
}

static unsigned __stdcall run_thread(void *argument)
{
    const ThreadWork *work = argument;
    work->run(work->context);
    return 0;
}

void threads_run(size_t count, ThreadWork work)
{
    uintptr_t threads[THREADS_MOST];
    size_t started = 0;
    while (started + 1 < count &&
           (threads[started] = _beginthreadex(NULL, 0, run_thread, &work, 0, NULL)) != 0) {
        started++;
    }
    run_thread(&work);
    for (size_t i = 0; i < started; i++) {
        WaitForSingleObject((HANDLE)threads[i], INFINITE);
        CloseHandle((HANDLE)threads[i]);
    }
}

Lock *lock_create(void)
{
    return calloc(1, sizeof(Lock));
}

void lock_destroy(Lock *lock)
{
    free(lock);
}

void lock_acquire(Lock *lock)
{
    AcquireSRWLockExclusive(&lock->mutex);
}

void lock_release(Lock *lock)
{
    ReleaseSRWLockExclusive(&lock->mutex);
}

void lock_wait(Lock *lock)
{
    SleepConditionVariableSRW(&lock->condition, &lock->mutex, INFINITE, 0);
}

void lock_wake_all(Lock *lock)
{
    WakeAllConditionVariable(&lock->condition);
}
