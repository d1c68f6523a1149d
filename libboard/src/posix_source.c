#include "source.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <unistd.h>

#include "board/terminal.h"

static uint64_t size_of(int descriptor)
{
    struct stat status;
    const bool is_regular = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
    return is_regular ? (uint64_t)status.st_size : 0;
}

bool source_open(Source *source, const char *path, Error *error)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return error_from_errno(error, path, "open", errno);
    }
    *source = (Source){path, descriptor, true, size_of(descriptor)};
    return true;
}

Source source_stdin(void)
{
    return (Source){"standard input", STDIN_FILENO, false, size_of(STDIN_FILENO)};
}

void source_close(const Source *source)
{
    if (source->is_owned) {
        close(source->descriptor);
    }
}

/* The wait is short because a signal that arrives just before it begins would not end it. */
static bool wait_for_typing(void)
{
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    struct timeval patience = {.tv_usec = 250000};
    const int ready = select(STDIN_FILENO + 1, &readable, NULL, NULL, &patience);
    return ready > 0 || (ready < 0 && errno != EINTR);
}

bool source_read(const Source *source, char *bytes, size_t capacity, size_t *count, Error *error)
{
    *count = 0;
    /* Ctrl-C ends a wait, but a file on disk is read whole: a save may depend on what is in it. */
    while (!terminal_was_interrupted() || (source->is_owned && source->size > 0)) {
        if (source->descriptor == STDIN_FILENO && !wait_for_typing()) {
            continue;
        }
        const ssize_t received = read(source->descriptor, bytes, capacity);
        if (received >= 0) {
            *count = (size_t)received;
            return true;
        }
        if (errno != EINTR && errno != EAGAIN) {
            return error_from_errno(error, source->name, "read", errno);
        }
    }
    return true;
}
