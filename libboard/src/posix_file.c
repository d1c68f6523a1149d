#include "system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <unistd.h>

#include "board/terminal.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

const char SYSTEM_SLASHES[] = "/";

static bool take_facts(int result, const struct stat *status, FileFacts *facts)
{
    if (result != 0) {
        return false;
    }
    *facts = (FileFacts){
        .is_regular = S_ISREG(status->st_mode),
        .is_device = S_ISCHR(status->st_mode),
        .size = S_ISREG(status->st_mode) ? (uint64_t)status->st_size : 0,
        .written =
            (uint64_t)status->st_mtim.tv_sec * 1000000000 + (uint64_t)status->st_mtim.tv_nsec,
        .disk = (uint64_t)status->st_dev,
        .number = (uint64_t)status->st_ino,
    };
    return true;
}

bool system_path_facts(const char *path, FileFacts *facts)
{
    struct stat status;
    return take_facts(stat(path, &status), &status, facts);
}

static bool descriptor_facts(int descriptor, FileFacts *facts)
{
    struct stat status;
    return take_facts(fstat(descriptor, &status), &status, facts);
}

bool system_stream_facts(FILE *stream, FileFacts *facts)
{
    return descriptor_facts(fileno(stream), facts);
}

static Source source_of(int descriptor, bool is_owned)
{
    FileFacts facts;
    return (Source){descriptor, is_owned, descriptor_facts(descriptor, &facts) ? facts.size : 0};
}

int system_open(const char *path, Source *source)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    *source = source_of(descriptor, true);
    return 0;
}

Source system_stdin(void)
{
    return source_of(STDIN_FILENO, false);
}

void system_close(Source source)
{
    if (source.is_owned) {
        close((int)source.handle);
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

int system_read(Source source, char *bytes, size_t capacity, size_t *count)
{
    *count = 0;
    while (!terminal_was_interrupted() || (source.is_owned && source.size > 0)) {
        if (source.handle == STDIN_FILENO && !wait_for_typing()) {
            continue;
        }
        const ssize_t received = read((int)source.handle, bytes, capacity);
        if (received >= 0) {
            *count = (size_t)received;
            return 0;
        }
        if (errno != EINTR && errno != EAGAIN) {
            return errno;
        }
    }
    return 0;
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
    FileFacts held;
    FileFacts named;
    return descriptor_facts(descriptor, &held) && system_path_facts(path, &named) &&
           held.disk == named.disk && held.number == named.number;
}

int system_lock(const char *path, Source *lock, Source *file)
{
    /* In a sticky folder Linux refuses O_CREAT on another user's file, even one that exists. */
    int descriptor = open(path, O_RDWR | O_CLOEXEC);
    if (descriptor < 0 && errno == ENOENT) {
        descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    }
    if (descriptor < 0) {
        return errno;
    }
    if (!try_lock(descriptor) || !is_still_at(descriptor, path)) {
        close(descriptor);
        return EAGAIN;
    }
    *lock = *file = source_of(descriptor, true);
    return 0;
}

int system_make_folder(const char *path)
{
    return mkdir(path, 0700) == 0 ? 0 : errno;
}

int system_list(const char *folder, Buffer *names)
{
    DIR *entries = opendir(folder);
    if (entries == NULL) {
        return errno;
    }
    for (const struct dirent *entry = NULL; (entry = readdir(entries)) != NULL;) {
        buffer_add_bytes(names, entry->d_name, strlen(entry->d_name) + 1);
    }
    return closedir(entries) == 0 ? 0 : errno;
}

const char *system_home(void)
{
    return getenv("HOME");
}

bool system_data_home(Buffer *path)
{
    const char *home = system_home();
    if (home == NULL || *home == '\0') {
        return false;
    }
    buffer_printf(path, "%s/.local/share", home);
    return true;
}
