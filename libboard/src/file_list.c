/* Listing the files of a folder. */
#include "board/file.h"

#include <stdlib.h>
#include <string.h>

#include "system.h"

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
    if (!system_check(system_list(folder, &list->names), folder, "list", error)) {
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
    const bool has_memory = !path.failed;
    buffer_free(&path);
    if (!has_memory) {
        return error_no_memory(error);
    }
    return true;
}

void file_list_free(FileList *list)
{
    free(list->files);
    buffer_free(&list->names);
    *list = (FileList){0};
}
