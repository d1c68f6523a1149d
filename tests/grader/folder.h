/* Folders, and the exact bytes of the files in them. */
#ifndef GRADER_FOLDER_H
#define GRADER_FOLDER_H

#include <stdio.h>

#include "board/buffer.h"
#include "list.h"

/* Returned by value. One that would not fit is left empty, which no call will open. */
typedef struct {
    char text[4096];
} Path;

Path folder_join(const char *folder, const char *name);

/* The path from the root, for use after the working folder has changed. */
Path folder_absolute(const char *path);

bool folder_exists(const char *path);

/* Adds the names in a folder, sorted, without "." and "..". */
bool folder_list(const char *path, List *names, Error *error);

/* Each adds a file's bytes as they are, unlike a LineReader. */
bool folder_read_stream(FILE *stream, const char *name, Buffer *bytes, Error *error);
bool folder_read_file(const char *path, Buffer *bytes, Error *error);

/* Makes a new, empty folder under $TMPDIR. */
bool folder_make_temporary(Path *path, Error *error);

/* Copies a file, or a folder with all that is in it. */
bool folder_copy(const char *from, const char *to, Error *error);

/* Removes as much of a file or folder as it can, and follows no link. */
void folder_remove(const char *path);

#endif
