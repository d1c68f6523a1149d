#include "board/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The helpers return 0, or the errno of the first call that failed. */

static int write_all(int descriptor, const Buffer *contents)
{
    for (size_t written = 0; written < contents->length;) {
        const ssize_t count =
            write(descriptor, contents->bytes + written, contents->length - written);
        if (count < 0 && errno != EINTR) {
            return errno;
        }
        written += count > 0 ? (size_t)count : 0;
    }
    return 0;
}

static int close_after(int descriptor, int failure)
{
    return close(descriptor) != 0 && failure == 0 ? errno : failure;
}

static int write_in_place(const char *path, const Buffer *contents)
{
    const int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    return descriptor < 0 ? errno : close_after(descriptor, write_all(descriptor, contents));
}

static int write_and_rename(char *temporary, const char *path, mode_t mode, const Buffer *contents)
{
    const int descriptor = mkstemp(temporary);
    if (descriptor < 0) {
        return errno;
    }
    /* Memory sticks have no permissions to set, and the save is good without them. */
    (void)fchmod(descriptor, mode);
    int failure = write_all(descriptor, contents);
    if (failure == 0 && fsync(descriptor) != 0) {
        failure = errno;
    }
    failure = close_after(descriptor, failure);
    if (failure == 0 && rename(temporary, path) != 0) {
        failure = errno;
    }
    if (failure != 0) {
        unlink(temporary);
    }
    return failure;
}

/* Puts another name in place of the last part of a path. */
static void set_last_part(Buffer *path, const char *name)
{
    const char *slash = strrchr(buffer_text(path), '/');
    buffer_truncate(path, slash != NULL && name[0] != '/' ? (size_t)(slash + 1 - path->bytes) : 0);
    buffer_add(path, name);
}

/* Unlike realpath, this follows a link to a file that does not exist yet. */
static void follow_links(Buffer *path)
{
    enum { MOST_LINKS = 40 };
    char target[4096];
    for (int i = 0; i < MOST_LINKS; i++) {
        const ssize_t length = readlink(buffer_text(path), target, sizeof target - 1);
        if (length < 0) {
            return;
        }
        target[length] = '\0';
        set_last_part(path, target);
    }
}

static int replace(const char *path, mode_t mode, const Buffer *contents)
{
    Buffer target = {0};
    buffer_add(&target, path);
    follow_links(&target);
    /* A rename works only within one disk, so the temporary file is in the same folder. */
    Buffer temporary = {.failed = target.failed};
    buffer_add(&temporary, buffer_text(&target));
    set_last_part(&temporary, ".saving-XXXXXX");
    const int failure =
        temporary.failed ? ENOMEM : write_and_rename(temporary.bytes, target.bytes, mode, contents);
    buffer_free(&temporary);
    buffer_free(&target);
    return failure;
}

static mode_t new_file_mode(void)
{
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static bool is_same_status(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static int save(const char *path, const Buffer *contents)
{
    struct stat old;
    struct stat output;
    if (stat(path, &old) != 0) {
        return errno == ENOENT ? replace(path, new_file_mode(), contents) : errno;
    }
    /* Replacing /dev/stdout would cut off everything else that the program prints. */
    if (fstat(STDOUT_FILENO, &output) == 0 && is_same_status(&old, &output)) {
        return fflush(stdout) != 0 ? errno : write_all(STDOUT_FILENO, contents);
    }
    if (!S_ISREG(old.st_mode)) {
        return write_in_place(path, contents);
    }
    /* A rename would get past the file's own write protection. */
    return access(path, W_OK) != 0 ? errno : replace(path, old.st_mode & 0777, contents);
}

bool file_save(const char *path, const Buffer *contents, Error *error)
{
    const int failure = contents->failed ? ENOMEM : save(path, contents);
    return failure == 0 || error_from_errno(error, path, "save", failure);
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_has_contents(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

bool file_is_same(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && is_same_status(&first, &second);
}

void file_typed_path(Buffer *path, const char *typed)
{
    size_t length = strlen(typed);
    /* A file that is dropped on a terminal arrives in quotes. */
    if (length >= 2 && (typed[0] == '"' || typed[0] == '\'') && typed[length - 1] == typed[0]) {
        typed++;
        length -= 2;
    }
    const char *home = getenv("HOME");
    const size_t tilde = home != NULL && strncmp(typed, "~/", 2) == 0 ? 1 : 0;
    buffer_truncate(path, 0);
    buffer_add(path, tilde > 0 ? home : "");
    buffer_add_bytes(path, typed + tilde, length - tilde);
}

static bool make_parent_folders(char *path, Error *error)
{
    for (char *slash = strchr(path + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        const bool made = mkdir(path, 0700) == 0 || errno == EEXIST ||
                          error_from_errno(error, path, "make the folder", errno);
        *slash = '/';
        if (!made) {
            return false;
        }
    }
    return true;
}

bool file_data_path(Buffer *path, const char *program, const char *name, Error *error)
{
    const char *data_home = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    buffer_truncate(path, 0);
    if (data_home != NULL && *data_home != '\0') {
        buffer_printf(path, "%s/%s/%s", data_home, program, name);
    } else if (home != NULL && *home != '\0') {
        buffer_printf(path, "%s/.local/share/%s/%s", home, program, name);
    } else {
        return error_set(error, "nowhere to keep %s: set HOME or XDG_DATA_HOME", name);
    }
    return path->failed ? error_no_memory(error) : make_parent_folders(path->bytes, error);
}
