/* Finding the folder for a program's own files. */
#include "board/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "board/text.h"
#include "system.h"

static bool make_parent_folders(char *path, Error *error)
{
    for (char *slash = strpbrk(path + 1, SYSTEM_SLASHES); slash != NULL;
         slash = strpbrk(slash + 1, SYSTEM_SLASHES)) {
        const char kept = *slash;
        *slash = '\0';
        const int failure = file_exists(path) ? EEXIST : system_make_folder(path);
        if (failure != 0 && failure != EEXIST) {
            error_from_errno(error, path, "make the folder", failure);
            *slash = kept;
            return false;
        }
        *slash = kept;
    }
    return true;
}

static bool is_absolute(const char *path)
{
    const bool has_drive = system_is_slash('\\') && text_is_letter(path[0]) && path[1] == ':';
    return system_is_slash(path[0]) || has_drive;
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
