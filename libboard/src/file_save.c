/* Saving a file without losing what was there. */
#include "board/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "board/text.h"
#include "system.h"

static int save(const char *path, const Buffer *contents)
{
    FileFacts file;
    FileFacts output;
    /* Replacing /dev/stdout would cut off everything else that the program prints. The name
     * works on Windows too, which has no such file. */
    if (strcmp(path, "/dev/stdout") == 0 ||
        (system_path_facts(path, &file) && system_stream_facts(stdout, &output) &&
         system_are_one_file(&file, &output))) {
        const size_t count = fwrite(buffer_text(contents), 1, contents->length, stdout);
        return count < contents->length || fflush(stdout) != 0 ? errno : 0;
    }
    return system_save(path, contents);
}

bool file_save(const char *path, const Buffer *contents, Error *error)
{
    return system_check(contents->failed ? ENOMEM : save(path, contents), path, "save", error);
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
    return system_check(failure, buffer_text(path), "save", error);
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
    const bool is_kept =
        system_check(claim_name(&backup, NULL, path), path, "save a backup", error);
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
