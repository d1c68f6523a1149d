/* Saving files safely, and where to keep them. */
#ifndef BOARD_FILE_H
#define BOARD_FILE_H

#include "board/buffer.h"
#include "board/error.h"

BOARD_BEGIN_DECLS

/* Writes a temporary file and renames it over `path`, so a failed save leaves the old file whole.
 * The file keeps its permissions, and a link stays a link. A device or a pipe is written to. */
bool file_save(const char *path, const Buffer *contents, Error *error);

bool file_exists(const char *path);

/* Is it a regular file with something in it, which a save would lose? */
bool file_has_contents(const char *path);

/* Do the two paths lead to one existing file? */
bool file_is_same(const char *a, const char *b);

/* Writes to `path` what a person meant by a typed one: without quotes around it, and with their
 * home folder for a leading ~/. */
void file_typed_path(Buffer *path, const char *typed);

/* Writes to `path` the place of a program's own file: PROGRAM/NAME under $XDG_DATA_HOME, or else
 * under ~/.local/share. It makes the folders that are missing. */
bool file_data_path(Buffer *path, const char *program, const char *name, Error *error);

BOARD_END_DECLS

#endif
