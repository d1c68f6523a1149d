#include "board/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "board/terminal.h"
#include "board/text.h"
#include "system.h"

/* A program holds a lock only while it saves, so ten seconds is a long wait. */
enum { LOCK_TRIES = 1000, MILLISECONDS_BETWEEN_TRIES = 10 };

/* Turns what a call of system.h returned into this module's result. */
static bool check(int failure, const char *path, const char *action, Error *error)
{
    return failure == 0 || error_from_errno(error, path, action, failure);
}

static bool is_slash(char c)
{
    return c != '\0' && strchr(SYSTEM_SLASHES, c) != NULL;
}

/* Windows has no number for a pipe or a device. */
static bool are_one_file(const FileFacts *a, const FileFacts *b)
{
    return a->disk == b->disk && a->number == b->number && a->number != 0;
}

static int save(const char *path, const Buffer *contents)
{
    FileFacts file;
    FileFacts output;
    /* Replacing /dev/stdout would cut off everything else that the program prints. The name
     * works on Windows too, which has no such file. */
    if (strcmp(path, "/dev/stdout") == 0 ||
        (system_path_facts(path, &file) && system_stream_facts(stdout, &output) &&
         are_one_file(&file, &output))) {
        const size_t count = fwrite(buffer_text(contents), 1, contents->length, stdout);
        return count < contents->length || fflush(stdout) != 0 ? errno : 0;
    }
    return system_save(path, contents);
}

bool file_save(const char *path, const Buffer *contents, Error *error)
{
    return check(contents->failed ? ENOMEM : save(path, contents), path, "save", error);
}

/* Writes game.txt as game-2.txt, and as itself for the number 1. */
static bool number_path(Buffer *path, const char *first, size_t number)
{
    const char *dot = strrchr(first, '.');
    const bool has_extension = dot != NULL && strpbrk(dot, SYSTEM_SLASHES) == NULL;
    const size_t stem = has_extension ? (size_t)(dot - first) : strlen(first);
    buffer_truncate(path, 0);
    buffer_add_bytes(path, first, stem);
    if (number > 1) {
        buffer_printf(path, "-%zu", number);
    }
    buffer_add(path, first + stem);
    return !path->failed;
}

/* The new file gets the contents or, when those are NULL, is a copy of the original. */
static int claim_name(Buffer *path, const Buffer *contents, const char *original)
{
    char *first = text_copy(buffer_text(path));
    int failure = first != NULL ? EEXIST : ENOMEM;
    for (size_t number = 1; failure == EEXIST; number++) {
        if (!number_path(path, first, number)) {
            failure = ENOMEM;
        } else if (contents != NULL) {
            failure = system_save_new(path->bytes, contents);
        } else {
            failure = system_copy_new(path->bytes, original);
        }
    }
    free(first);
    return failure;
}

bool file_save_new(Buffer *path, const Buffer *contents, Error *error)
{
    const int failure = contents->failed ? ENOMEM : claim_name(path, contents, NULL);
    return check(failure, buffer_text(path), "save", error);
}

bool file_save_with_backup(const char *path, const Buffer *contents,
                           bool (*is_same_kind)(const char *path), Error *note, Error *error)
{
    *note = (Error){0};
    if (!file_has_contents(path) || file_is_stdout(path) || is_same_kind(path)) {
        return file_save(path, contents, error);
    }
    Buffer backup = {0};
    buffer_printf(&backup, "%s.bak", path);
    const bool is_kept = check(claim_name(&backup, NULL, path), path, "save a backup", error);
    const bool is_saved = is_kept && file_save(path, contents, error);
    if (is_saved) {
        error_set(note, "it held another kind of file, which is now kept as %s", backup.bytes);
        error_at(note, path, 0);
    } else if (is_kept) {
        remove(backup.bytes); /* the file itself is still whole */
    }
    buffer_free(&backup);
    return is_saved;
}

bool file_exists(const char *path)
{
    FileFacts facts;
    return system_path_facts(path, &facts);
}

bool file_has_contents(const char *path)
{
    FileFacts facts;
    return system_path_facts(path, &facts) && facts.size > 0;
}

bool file_is_same(const char *a, const char *b)
{
    FileFacts first;
    FileFacts second;
    return system_path_facts(a, &first) && system_path_facts(b, &second) &&
           are_one_file(&first, &second);
}

bool file_is_stdout(const char *path)
{
    FileFacts output;
    FileFacts file;
    return system_stream_facts(stdout, &output) && output.is_regular &&
           (path != NULL ? system_path_facts(path, &file) : system_stream_facts(stdin, &file)) &&
           are_one_file(&output, &file);
}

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
        if (!check(system_read(file, block, sizeof block, &count), path, "read", error)) {
            return false;
        }
        buffer_add_bytes(contents, block, count);
        if (contents->length - start > limit * 1024 * 1024) {
            error_set(error, "the file is larger than the limit of %zu MiB", limit);
            return error_at(error, path, 0);
        }
    } while (count > 0 && !contents->failed);
    return !contents->failed || error_no_memory(error);
}

bool file_read(const char *path, size_t limit, Buffer *contents, Error *error)
{
    Source file;
    if (!check_readable(path, error) || !check(system_open(path, &file), path, "open", error)) {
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
            return check(failure, path, "save", error);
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
    system_close((Source){.handle = lock.handle, .is_owned = true});
}

static int compare_newest_first(const void *left, const void *right)
{
    const FileEntry *a = left;
    const FileEntry *b = right;
    if (a->written != b->written) {
        return a->written > b->written ? -1 : 1;
    }
    return strcmp(a->name, b->name);
}

bool file_list(FileList *list, const char *folder, Error *error)
{
    *list = (FileList){0};
    if (!check(system_list(folder, &list->names), folder, "list", error)) {
        return false;
    }
    /* Each name takes two bytes at least, so this is room enough. */
    list->files = calloc(list->names.length / 2 + 1, sizeof *list->files);
    if (list->files == NULL || list->names.failed) {
        return error_no_memory(error);
    }
    Buffer path = {0};
    for (size_t at = 0; at < list->names.length; at += strlen(list->names.bytes + at) + 1) {
        const char *name = list->names.bytes + at;
        buffer_truncate(&path, 0);
        buffer_printf(&path, "%s/%s", folder, name);
        FileFacts facts;
        if (system_path_facts(buffer_text(&path), &facts) && facts.is_regular) {
            list->files[list->count++] = (FileEntry){name, facts.written};
        }
    }
    qsort(list->files, list->count, sizeof *list->files, compare_newest_first);
    const bool is_whole = !path.failed || error_no_memory(error);
    buffer_free(&path);
    return is_whole;
}

void file_list_free(FileList *list)
{
    free(list->files);
    buffer_free(&list->names);
    *list = (FileList){0};
}

/* macOS's Terminal puts a backslash before each space and punctuation mark of a dropped file. */
static void remove_backslashes(Buffer *path)
{
    size_t length = 0;
    for (const char *in = buffer_text(path); *in != '\0'; in++) {
        if (in[0] == '\\' && in[1] != '\0' && !text_is_letter(in[1]) && !text_is_digit(in[1])) {
            in++;
        }
        path->bytes[length++] = *in;
    }
    buffer_truncate(path, length);
}

void file_typed_path(Buffer *path, const char *typed)
{
    size_t length = strlen(typed);
    const bool is_quoted =
        length >= 2 && (typed[0] == '"' || typed[0] == '\'') && typed[length - 1] == typed[0];
    if (is_quoted) {
        typed++;
        length -= 2;
    }
    const char *home = system_home();
    const size_t tilde = home != NULL && typed[0] == '~' && is_slash(typed[1]) ? 1 : 0;
    buffer_truncate(path, 0);
    buffer_add(path, tilde > 0 ? home : "");
    buffer_add_bytes(path, typed + tilde, length - tilde);
    if (!is_quoted && !is_slash('\\') && !file_exists(buffer_text(path))) {
        remove_backslashes(path);
    }
}

static bool make_parent_folders(char *path, Error *error)
{
    for (char *slash = strpbrk(path + 1, SYSTEM_SLASHES); slash != NULL;
         slash = strpbrk(slash + 1, SYSTEM_SLASHES)) {
        const char kept = *slash;
        *slash = '\0';
        const int failure = file_exists(path) ? EEXIST : system_make_folder(path);
        const bool made = failure == EEXIST || check(failure, path, "make the folder", error);
        *slash = kept;
        if (!made) {
            return false;
        }
    }
    return true;
}

static bool is_absolute(const char *path)
{
    const bool has_drive = is_slash('\\') && text_is_letter(path[0]) && path[1] == ':';
    return is_slash(path[0]) || has_drive;
}

/* Is it a file, or a folder with files in it? */
static bool holds_data(const char *path)
{
    FileList list;
    Error ignored;
    const bool holds = file_list(&list, path, &ignored) ? list.count > 0 : file_exists(path);
    file_list_free(&list);
    return holds;
}

bool file_data_path(Buffer *path, const char *program, const char *name, Error *error)
{
    const char *chosen = getenv("XDG_DATA_HOME");
    Buffer usual = {0};
    const bool has_usual = system_data_home(&usual);
    buffer_truncate(path, 0);
    if (chosen != NULL && *chosen != '\0') {
        buffer_printf(path, "%s/%s/%s", chosen, program, name);
        if (!is_absolute(chosen) && is_absolute(buffer_text(&usual)) &&
            !holds_data(buffer_text(path))) {
            buffer_truncate(path, 0);
        }
    }
    if (path->length == 0 && has_usual) {
        buffer_printf(path, "%s/%s/%s", buffer_text(&usual), program, name);
    }
    const bool has_memory = !path->failed && !usual.failed;
    buffer_free(&usual);
    if (!has_memory) {
        return error_no_memory(error);
    }
    if (path->length == 0) {
        return error_set(error, "nowhere to keep %s: set HOME or XDG_DATA_HOME", name);
    }
    return make_parent_folders(path->bytes, error);
}
