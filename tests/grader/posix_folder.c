#include "folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Path folder_join(const char *folder, const char *name)
{
    Path path;
    if (snprintf(path.text, sizeof path.text, "%s/%s", folder, name) >= (int)sizeof path.text) {
        path.text[0] = '\0';
    }
    return path;
}

Path folder_absolute(const char *path)
{
    Path here;
    if (path[0] == '/') {
        return folder_join("", path + 1);
    }
    return getcwd(here.text, sizeof here.text) != NULL ? folder_join(here.text, path) : (Path){""};
}

bool folder_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool folder_list(const char *path, List *names, Error *error)
{
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return error_from_errno(error, path, "open", errno);
    }
    bool ok = true;
    for (const struct dirent *entry; ok && (entry = readdir(folder)) != NULL;) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            ok = list_add(names, entry->d_name, error);
        }
    }
    closedir(folder);
    list_sort(names);
    return ok;
}

bool folder_read_stream(FILE *stream, const char *name, Buffer *bytes, Error *error)
{
    char block[BUFSIZ];
    for (size_t count; !bytes->failed && (count = fread(block, 1, sizeof block, stream)) > 0;) {
        buffer_add_bytes(bytes, block, count);
    }
    if (ferror(stream)) {
        return error_from_errno(error, name, "read", errno);
    }
    return !bytes->failed || error_no_memory(error);
}

bool folder_read_file(const char *path, Buffer *bytes, Error *error)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return error_from_errno(error, path, "open", errno);
    }
    const bool ok = folder_read_stream(file, path, bytes, error);
    fclose(file);
    return ok;
}

bool folder_make_temporary(Path *path, Error *error)
{
    const char *parent = getenv("TMPDIR");
    if (parent == NULL || *parent == '\0') {
        parent = "/tmp";
    }
    *path = folder_join(parent, "grade-XXXXXX");
    return mkdtemp(path->text) != NULL || error_from_errno(error, parent, "make a folder", errno);
}

/* file_save would wait for the disk, thousands of times, for copies that are soon thrown away. */
static bool write_file(const char *path, const Buffer *bytes, Error *error)
{
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return error_from_errno(error, path, "write", errno);
    }
    const bool written = fwrite(buffer_text(bytes), 1, bytes->length, file) == bytes->length;
    return (fclose(file) == 0 && written) || error_from_errno(error, path, "write", errno);
}

bool folder_copy(const char *from, const char *to, Error *error)
{
    if (!folder_exists(from)) {
        Buffer bytes = {0};
        const bool ok = folder_read_file(from, &bytes, error) && write_file(to, &bytes, error);
        buffer_free(&bytes);
        return ok;
    }
    if (mkdir(to, S_IRWXU) != 0) {
        return error_from_errno(error, to, "make the folder", errno);
    }
    List names = {0};
    bool ok = folder_list(from, &names, error);
    for (size_t i = 0; ok && i < names.count; i++) {
        const char *name = names.items[i];
        ok = folder_copy(folder_join(from, name).text, folder_join(to, name).text, error);
    }
    list_free(&names);
    return ok;
}

/* The depth is limited because a runaway program may nest folders until our stack gives out. */
static void remove_to_depth(const char *path, int depth)
{
    struct stat status;
    if (depth > 0 && lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        List names = {0};
        Error ignored;
        chmod(path, S_IRWXU); /* the program may have locked it */
        folder_list(path, &names, &ignored);
        for (size_t i = 0; i < names.count; i++) {
            remove_to_depth(folder_join(path, names.items[i]).text, depth - 1);
        }
        list_free(&names);
    }
    remove(path);
}

void folder_remove(const char *path)
{
    enum { MAX_DEPTH = 200 };
    remove_to_depth(path, MAX_DEPTH);
}
