#include "forms/scores/posix_shared_file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* A game holds the lock only while it saves, so ten seconds is a long wait. */
enum { LOCK_TRIES = 1000, NANOSECONDS_BETWEEN_TRIES = 10 * 1000 * 1000 };

/* Without O_NONBLOCK, a pipe in place of the file would be waited on for ever. */
enum { OPEN_FLAGS = O_CLOEXEC | O_NOCTTY | O_NONBLOCK };

static bool read_all(int descriptor, const char *path, Buffer *contents, Error *error)
{
    char block[4096];
    ssize_t count = 0;
    while ((count = read(descriptor, block, sizeof block)) > 0) {
        buffer_add_bytes(contents, block, (size_t)count);
        if (contents->failed) {
            return error_no_memory(error);
        }
        if (contents->length > SHARED_FILE_LIMIT) {
            error_set(error, "the file is larger than the limit of 1 MiB");
            return error_at(error, path, 0);
        }
    }
    return count == 0 || error_from_errno(error, path, "read", errno);
}

bool shared_file_read(const char *path, Buffer *contents, Error *error)
{
    const int descriptor = open(path, O_RDONLY | OPEN_FLAGS);
    if (descriptor < 0) {
        return errno == ENOENT || error_from_errno(error, path, "open", errno);
    }
    const bool is_read = read_all(descriptor, path, contents, error);
    close(descriptor);
    return is_read;
}

/* Only another holder counts as a failure: a disk that has no locks is still good for saving. */
static bool try_lock(int descriptor)
{
    struct flock whole_file = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fcntl(descriptor, F_SETLK, &whole_file) == 0 || (errno != EACCES && errno != EAGAIN);
}

/* A save puts a new file in place of the old one, and a lock on the old one guards nothing. */
static bool is_still_at(int descriptor, const char *path)
{
    struct stat held;
    struct stat named;
    return fstat(descriptor, &held) == 0 && stat(path, &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

static bool open_locked(const char *path, int *descriptor, Error *error)
{
    for (int i = 0; i < LOCK_TRIES; i++) {
        *descriptor = open(path, O_RDWR | O_CREAT | OPEN_FLAGS, 0666);
        if (*descriptor < 0) {
            return error_from_errno(error, path, "save", errno);
        }
        if (try_lock(*descriptor) && is_still_at(*descriptor, path)) {
            return true;
        }
        close(*descriptor);
        nanosleep(&(struct timespec){.tv_nsec = NANOSECONDS_BETWEEN_TRIES}, NULL);
    }
    error_set(error, "cannot save: another program keeps the file locked");
    return error_at(error, path, 0);
}

bool shared_file_lock(const char *path, int *lock, Buffer *contents, Error *error)
{
    if (!open_locked(path, lock, error)) {
        return false;
    }
    const bool is_read = read_all(*lock, path, contents, error);
    if (!is_read) {
        shared_file_unlock(*lock);
    }
    return is_read;
}

void shared_file_unlock(int lock)
{
    close(lock);
}
