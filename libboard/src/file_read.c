/* Reading a whole file, with or without holding its lock. */
#include "board/file.h"

#include <errno.h>

#include "board/terminal.h"
#include "system.h"

/* A program holds a lock only while it saves, so ten seconds is a long wait. */
enum { LOCK_TRIES = 1000, MILLISECONDS_BETWEEN_TRIES = 10 };

/* A pipe in place of the file would be waited on for ever. A device may be /dev/null. */
static bool check_readable(const char *path, Error *error)
{
    FileFacts facts;
    if (system_path_facts(path, &facts) && !facts.is_regular && !facts.is_device) {
        error_set(error, "cannot read: it is a folder or a pipe, not a file");
        return error_at(error, path, 0);
    }
    return true;
}

static bool read_all(Source file, const char *path, size_t limit, Buffer *contents, Error *error)
{
    const size_t start = contents->length;
    char block[16 * 1024];
    size_t count = 0;
    do {
        if (!system_check(system_read(file, block, sizeof block, &count), path, "read", error)) {
            return false;
        }
        buffer_add_bytes(contents, block, count);
        if (contents->length - start > limit * 1024 * 1024) {
            error_set(error, "the file is larger than the limit of %zu MiB", limit);
            return error_at(error, path, 0);
        }
    } while (count > 0 && !contents->failed);
    if (contents->failed) {
        return error_no_memory(error);
    }
    return true;
}

bool file_read(const char *path, size_t limit, Buffer *contents, Error *error)
{
    Source file;
    if (!check_readable(path, error) ||
        !system_check(system_open(path, &file), path, "open", error)) {
        return false;
    }
    const bool is_read = read_all(file, path, limit, contents, error);
    system_close(file);
    return is_read;
}

static bool wait_for_lock(const char *path, Source *lock, Source *file, Error *error)
{
    for (int i = 0; i < LOCK_TRIES; i++) {
        const int failure = system_lock(path, lock, file);
        if (failure != EAGAIN) {
            return system_check(failure, path, "save", error);
        }
        terminal_pause(MILLISECONDS_BETWEEN_TRIES);
    }
    error_set(error, "cannot save: another program keeps the file locked");
    return error_at(error, path, 0);
}

bool file_lock(FileLock *lock, const char *path, size_t limit, Buffer *contents, Error *error)
{
    Source held;
    Source file;
    if (!check_readable(path, error) || !wait_for_lock(path, &held, &file, error)) {
        return false;
    }
    lock->handle = held.handle;
    const bool is_read = read_all(file, path, limit, contents, error);
    if (file.handle != held.handle) {
        system_close(file);
    }
    if (!is_read) {
        file_unlock(*lock);
    }
    return is_read;
}

void file_unlock(FileLock lock)
{
    const Source held = {.handle = lock.handle, .is_owned = true};
    system_close(held);
}
