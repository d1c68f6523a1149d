#include "files/folder.h"

#include <dirent.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

#include "board/text.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static bool is_named(const char *name, const char *prefix, const char *suffix)
{
    return text_starts_with(name, prefix) && strlen(name) >= strlen(suffix) &&
           text_same(name + strlen(name) - strlen(suffix), suffix);
}

static bool is_later(struct timespec a, struct timespec b)
{
    return a.tv_sec != b.tv_sec ? a.tv_sec > b.tv_sec : a.tv_nsec > b.tv_nsec;
}

bool folder_find_newest(Buffer *path, const char *prefix, const char *suffix)
{
    DIR *folder = opendir(buffer_text(path));
    if (folder == NULL) {
        return false;
    }
    const size_t folder_length = path->length;
    struct timespec newest = {.tv_sec = -1};
    for (const struct dirent *entry = NULL; (entry = readdir(folder)) != NULL;) {
        struct stat status;
        if (is_named(entry->d_name, prefix, suffix) &&
            fstatat(dirfd(folder), entry->d_name, &status, 0) == 0 &&
            is_later(status.st_mtim, newest)) {
            newest = status.st_mtim;
            buffer_truncate(path, folder_length);
            buffer_add(path, entry->d_name);
        }
    }
    closedir(folder);
    return path->length > folder_length && !path->failed;
}
