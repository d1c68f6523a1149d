#include "tree.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "board/array.h"
#include "board/file.h"
#include "board/reader.h"
#include "board/text.h"
#include "board/utf8.h"

bool list_add(List *list, const char *text, Error *error)
{
    char **items = array_grow(list->items, &list->capacity, list->count + 2, sizeof *items);
    if (items == NULL) {
        return error_no_memory(error);
    }
    list->items = items;
    items[list->count] = text_copy(text);
    if (items[list->count] == NULL) {
        return error_no_memory(error);
    }
    items[++list->count] = NULL;
    return true;
}

bool list_add_all(List *list, const char *const texts[], Error *error)
{
    bool ok = true;
    for (; ok && texts != NULL && *texts != NULL; texts++) {
        ok = list_add(list, *texts, error);
    }
    return ok;
}

bool list_has(const List *list, const char *text)
{
    for (size_t i = 0; i < list->count; i++) {
        if (strcmp(list->items[i], text) == 0) {
            return true;
        }
    }
    return false;
}

const char *const *list_texts(const List *list)
{
    return (const char *const *)list->items;
}

static int compare_items(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void list_sort(List *list)
{
    if (list->count > 0) {
        qsort(list->items, list->count, sizeof *list->items, compare_items);
    }
}

void list_truncate(List *list, size_t count)
{
    while (list->count > count) {
        free(list->items[--list->count]);
        list->items[list->count] = NULL;
    }
}

void list_free(List *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i]);
    }
    free(list->items);
    *list = (List){0};
}

Path path_join(const char *folder, const char *name)
{
    Path path;
    if (snprintf(path.text, sizeof path.text, "%s/%s", folder, name) >= (int)sizeof path.text) {
        path.text[0] = '\0';
    }
    return path;
}

Path path_absolute(const char *path)
{
    Path here;
    if (path[0] == '/') {
        return path_join("", path + 1);
    }
    return getcwd(here.text, sizeof here.text) != NULL ? path_join(here.text, path) : (Path){""};
}

Path path_trimmed(const char *path)
{
    Path trimmed = path[0] != '\0' ? path_join(path, "") : (Path){""};
    for (size_t end = strlen(trimmed.text); end > 1 && trimmed.text[end - 1] == '/';) {
        trimmed.text[--end] = '\0';
    }
    return trimmed;
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

Path path_parent(const char *path)
{
    Path parent = path_trimmed(path);
    parent.text[path_name(parent.text) - parent.text] = '\0';
    return path_trimmed(parent.text[0] != '\0' ? parent.text : ".");
}

size_t path_stem_length(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot != NULL ? (size_t)(dot - name) : strlen(name);
}

size_t path_shared_length(const char *a, const char *b, char separator)
{
    size_t shared = 0;
    for (size_t i = 0; a[i] != '\0' && a[i] == b[i]; i++) {
        shared = a[i] == separator ? i + 1 : shared;
    }
    return shared;
}

bool path_has_ending(const char *path, const char *endings)
{
    const char *dot = strrchr(path_name(path), '.');
    return dot != NULL && text_is_one_of(dot + 1, endings);
}

bool path_is_program(const char *path)
{
    static const char *const starts[] = {"\177ELF", "#!", "MZ\x90", "\xCF\xFA\xED\xFE"};
    char start[5] = "";
    FILE *file = file_has_contents(path) ? fopen(path, "rb") : NULL;
    if (file != NULL) {
        start[fread(start, 1, sizeof start - 1, file)] = '\0';
        fclose(file);
    }
    bool found = false;
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++) {
        found |= strncmp(start, starts[i], strlen(starts[i])) == 0;
    }
    return found;
}

bool path_is_utf8(const char *name)
{
    while (*name != '\0') {
        const char *start = name;
        if (utf8_next(&name) > 0x7F && name == start + 1) {
            return false; /* that byte was taken for Windows-1252 */
        }
    }
    return true;
}

bool path_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool tree_list(const char *path, List *names, Error *error)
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

bool tree_read_stream(FILE *stream, const char *name, Buffer *bytes, Error *error)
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

bool tree_read(const char *path, Buffer *bytes, Error *error)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return error_from_errno(error, path, "open", errno);
    }
    const bool ok = tree_read_stream(file, path, bytes, error);
    fclose(file);
    return ok;
}

bool tree_read_text(const char *path, Buffer *text, Error *error)
{
    LineReader *reader = reader_open(path, error);
    char *line = NULL;
    ReadStatus status = READ_OK;
    while (reader != NULL && (status = reader_next(reader, &line, error)) == READ_OK) {
        buffer_printf(text, "%s\n", line);
    }
    reader_close(reader);
    return status == READ_END;
}

const char *tree_temporary_parent(void)
{
    const char *parent = getenv("TMPDIR");
    return parent != NULL && *parent != '\0' ? parent : "/tmp";
}

static bool has_lacked_room;

bool tree_check_room(Error *error)
{
    enum { LEAST_BYTES = 8 * 1024 * 1024, LEAST_FILES = 16 };
    struct statvfs disk;
    if (statvfs(tree_temporary_parent(), &disk) != 0 ||
        ((disk.f_blocks == 0 || (uint64_t)disk.f_bavail * disk.f_frsize >= LEAST_BYTES) &&
         (disk.f_files == 0 || disk.f_favail >= LEAST_FILES))) {
        return true;
    }
    has_lacked_room = true;
    return error_set(
        error,
        "the disk for temporary files is full; make room, or set TMPDIR to a folder on another");
}

bool tree_has_lacked_room(void)
{
    return has_lacked_room;
}

bool tree_make_temporary(Path *path, Error *error)
{
    const char *parent = tree_temporary_parent();
    *path = path_absolute(path_join(parent, "grade-XXXXXX").text);
    if (mkdtemp(path->text) == NULL) {
        path->text[0] = '\0';
        return error_from_errno(error, parent, "make a folder", errno);
    }
    return true;
}

bool tree_make(const char *folder, Error *error)
{
    if (path_is_folder(folder)) {
        return true;
    }
    const Path parent = path_parent(folder);
    return (strcmp(parent.text, folder) == 0 || tree_make(parent.text, error)) &&
           (mkdir(folder, 0777) == 0 || error_from_errno(error, folder, "make the folder", errno));
}

bool tree_write(const char *path, const char *bytes, size_t count, Error *error)
{
    if (!tree_make(path_parent(path).text, error)) {
        return false;
    }
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return error_from_errno(error, path, "write", errno);
    }
    const bool written = fwrite(bytes, 1, count, file) == count;
    return (fclose(file) == 0 && written) || error_from_errno(error, path, "write", errno);
}

bool tree_write_and_free(const char *path, Buffer *text, Error *error)
{
    const bool ok = text->failed ? error_no_memory(error)
                                 : tree_write(path, buffer_text(text), text->length, error);
    buffer_free(text);
    return ok;
}

bool tree_copy(const char *from, const char *to, Error *error)
{
    if (!path_is_folder(from)) {
        Buffer bytes = {0};
        const bool ok = tree_read(from, &bytes, error) && tree_write_and_free(to, &bytes, error);
        buffer_free(&bytes);
        return ok;
    }
    List names = {0};
    bool ok = tree_make(to, error) && tree_list(from, &names, error);
    for (size_t i = 0; ok && i < names.count; i++) {
        const char *name = names.items[i];
        ok = tree_copy(path_join(from, name).text, path_join(to, name).text, error);
    }
    list_free(&names);
    return ok;
}

/* The depth is limited because a runaway program may nest folders until our stack gives out. */
static void walk(const char *path, int depth, void (*visit)(const char *path, bool is_link))
{
    enum { MAX_DEPTH = 200 };
    struct stat status;
    if (lstat(path, &status) != 0) {
        return;
    }
    if (depth < MAX_DEPTH && S_ISDIR(status.st_mode)) {
        List names = {0};
        Error ignored;
        chmod(path, S_IRWXU); /* a program or an archive may have locked it */
        tree_list(path, &names, &ignored);
        for (size_t i = 0; i < names.count; i++) {
            walk(path_join(path, names.items[i]).text, depth + 1, visit);
        }
        list_free(&names);
    }
    visit(path, S_ISLNK(status.st_mode));
}

void tree_visit(const char *path, void (*visit)(const char *path, bool is_link))
{
    walk(path, 0, visit);
}

static uint64_t bytes_counted;

static void count_one(const char *path, bool is_link)
{
    enum { BLOCK = 512, ENTRY = 4096 }; /* so that a flood of empty files counts too */
    struct stat status;
    (void)is_link;
    bytes_counted += ENTRY + (lstat(path, &status) == 0 ? (uint64_t)status.st_blocks * BLOCK : 0);
}

uint64_t tree_size(const char *path)
{
    bytes_counted = 0;
    tree_visit(path, count_one);
    return bytes_counted;
}

static void remove_one(const char *path, bool is_link)
{
    (void)is_link;
    remove(path);
}

void tree_remove(const char *path)
{
    tree_visit(path, remove_one);
}
