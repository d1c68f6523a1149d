/* Saving a file so that a failure or a power cut leaves the old one whole. */
#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "board/array.h"

static int write_all(int descriptor, const char *bytes, size_t length)
{
    for (size_t written = 0; written < length;) {
        const ssize_t count = write(descriptor, bytes + written, length - written);
        if (count < 0 && errno != EINTR) {
            return errno;
        }
        written += count > 0 ? (size_t)count : 0;
    }
    return 0;
}

/* Waits for the disk and closes the file. It returns the first failure, which may be the one given.
 * A pipe or a device has no disk to wait for. */
static int finish(int descriptor, int failure)
{
    if (failure == 0 && fsync(descriptor) != 0 && errno != EINVAL && errno != ENOTSUP) {
        failure = errno;
    }
    return close(descriptor) != 0 && failure == 0 ? errno : failure;
}

/* Puts another name in place of the last part of a path. */
static void set_last_part(Buffer *path, const char *name)
{
    const char *slash = strrchr(buffer_text(path), '/');
    buffer_truncate(path, slash != NULL && name[0] != '/' ? (size_t)(slash + 1 - path->bytes) : 0);
    buffer_add(path, name);
}

/* A new name outlasts a power cut only once its folder is on the disk too. Not every disk can
 * promise that, and the save is good without it. */
static void sync_folder_of(const char *path)
{
    Buffer folder = {0};
    buffer_add(&folder, path);
    set_last_part(&folder, ".");
    const int descriptor = open(buffer_text(&folder), O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        (void)finish(descriptor, 0);
    }
    buffer_free(&folder);
}

/* Ends the writing of a file that we made, and leaves nothing behind if that failed. */
static int finish_new(int descriptor, const char *path, int failure)
{
    failure = finish(descriptor, failure);
    if (failure != 0) {
        unlink(path);
    } else {
        sync_folder_of(path);
    }
    return failure;
}

int system_save_new(const char *path, const Buffer *contents)
{
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        return errno;
    }
    return finish_new(descriptor, path, write_all(descriptor, contents->bytes, contents->length));
}

/* Gives a new file the old one's owner, group and permissions. Only root may give a file away.
 * False when the group is lost and mattered, because its rights are not everybody's. */
static bool inherit(int descriptor, const struct stat *old)
{
    const bool has_group = fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                           fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
    /* Memory sticks have no permissions to set, and the save is good without them. */
    (void)fchmod(descriptor, old->st_mode & 0777);
    return has_group || (old->st_mode >> 3 & 7) == (old->st_mode & 7);
}

static int copy_all(int descriptor, Source original)
{
    char block[16 * 1024];
    size_t count = 0;
    int failure = 0;
    do {
        failure = system_read(original, block, sizeof block, &count);
        if (failure == 0) {
            failure = write_all(descriptor, block, count);
        }
    } while (failure == 0 && count > 0);
    return failure;
}

int system_copy_new(const char *path, const char *original)
{
    struct stat old;
    Source source = {0};
    int failure = stat(original, &old) != 0 ? errno : system_open(original, &source);
    if (failure != 0) {
        return failure;
    }
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (descriptor < 0) {
        failure = errno;
    } else {
        if (!inherit(descriptor, &old)) {
            (void)fchmod(descriptor, old.st_mode & 0700); /* our own group must not gain by it */
        }
        failure = finish_new(descriptor, path, copy_all(descriptor, source));
    }
    system_close(source);
    return failure;
}

static int write_at(int descriptor, const Buffer *contents, size_t start, size_t end)
{
    if (lseek(descriptor, (off_t)start, SEEK_SET) < 0) {
        return errno;
    }
    return write_all(descriptor, buffer_text(contents) + start, end - start);
}

/* The end goes first, because that is where the room can run out, and it can be taken back. */
static int overwrite(int descriptor, const Buffer *contents, size_t old_length)
{
    const size_t length = contents->length;
    const size_t shared = size_smaller(old_length, length);
    int failure = write_at(descriptor, contents, shared, length);
    if (failure != 0) {
        return ftruncate(descriptor, (off_t)old_length) != 0 ? errno : failure;
    }
    failure = write_at(descriptor, contents, 0, shared);
    return failure == 0 && ftruncate(descriptor, (off_t)length) != 0 ? errno : failure;
}

static int write_in_place(const char *path, const struct stat *old, const Buffer *contents)
{
    const int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    if (S_ISREG(old->st_mode)) {
        return finish(descriptor, overwrite(descriptor, contents, (size_t)old->st_size));
    }
    return finish(descriptor, write_all(descriptor, contents->bytes, contents->length));
}

static mode_t new_file_mode(void)
{
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* `old` is NULL when there is no file yet. */
static int write_and_rename(char *temporary, const char *path, const struct stat *old,
                            const Buffer *contents)
{
    const int descriptor = mkstemp(temporary);
    if (descriptor < 0) {
        return errno;
    }
    int failure = write_all(descriptor, contents->bytes, contents->length);
    if (old == NULL) {
        (void)fchmod(descriptor, new_file_mode());
    } else if (failure == 0 && !inherit(descriptor, old)) {
        failure = EPERM;
    }
    failure = finish(descriptor, failure);
    if (failure == 0 && rename(temporary, path) != 0) {
        failure = errno;
    }
    if (failure != 0) {
        unlink(temporary);
        return failure;
    }
    sync_folder_of(path);
    return 0;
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

static int replace(const char *path, const struct stat *old, const Buffer *contents)
{
    Buffer target = {0};
    buffer_add(&target, path);
    follow_links(&target);
    /* A rename works only within one disk, so the temporary file is in the same folder. */
    Buffer temporary = {.failed = target.failed};
    buffer_add(&temporary, buffer_text(&target));
    set_last_part(&temporary, ".saving-XXXXXX");
    const int failure =
        temporary.failed ? ENOMEM : write_and_rename(temporary.bytes, target.bytes, old, contents);
    buffer_free(&temporary);
    buffer_free(&target);
    return failure;
}

int system_save(const char *path, const Buffer *contents)
{
    struct stat old;
    if (stat(path, &old) != 0) {
        return errno == ENOENT ? replace(path, NULL, contents) : errno;
    }
    if (!S_ISREG(old.st_mode)) {
        return write_in_place(path, &old, contents);
    }
    /* A rename would get past the file's own write protection. */
    if (access(path, W_OK) != 0) {
        return errno;
    }
    /* We may write to the file, but not put a new one in its place: the folder is sticky or not
     * ours, or the file has a group that we are not in. */
    const int failure = replace(path, &old, contents);
    return failure == EPERM || failure == EACCES ? write_in_place(path, &old, contents) : failure;
}
