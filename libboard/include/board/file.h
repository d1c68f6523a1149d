/* Whole files: saving, reading, locking and listing them, and where to keep them. */
#ifndef BOARD_FILE_H
#define BOARD_FILE_H

#include <stdint.h>

#include "board/buffer.h"
#include "board/error.h"

BOARD_BEGIN_DECLS

/* Writes a temporary file and renames it over `path`, so a failed save leaves the old file whole.
 * The file keeps its permissions, its group and, where that is allowed, its owner. A link stays a
 * link. A device or a pipe is written to. For a path that a user chose, see program_save. */
bool file_save(const char *path, const Buffer *contents, Error *error);

/* Saves under a name that nobody has, even among programs that save at the same moment: `path`, or
 * else the same with -2, -3 and so on before its extension. `path` becomes the name that was used.
 */
bool file_save_new(Buffer *path, const Buffer *contents, Error *error);

/* As file_save, but a file that is there already and is not of the kind being written is first
 * copied to a name that nobody has, such as essay.txt.bak. `note` says so, or else has no message.
 */
bool file_save_with_backup(const char *path, const Buffer *contents,
                           bool (*is_same_kind)(const char *path), Error *note, Error *error);

bool file_exists(const char *path);

/* Is it a regular file with something in it, which a save would lose? */
bool file_has_contents(const char *path);

/* Do the two paths lead to one existing file? */
bool file_is_same(const char *a, const char *b);

/* Is it the regular file that stdout writes to? NULL asks the same of standard input. */
bool file_is_stdout(const char *path);

/* Adds a file's bytes to `contents`, just as they are stored. `limit` is the most that the
 * file may hold, in MiB. Text is better read with reader.h. */
bool file_read(const char *path, size_t limit, Buffer *contents, Error *error);

typedef struct {
    intptr_t handle;
} FileLock;

/* For a file that several programs update. It waits for the others to finish, makes the file if
 * need be, and reads it as file_read does. After a success they in turn wait, until file_unlock.
 * Save the file in between, but do not read it again: on POSIX that would drop the lock. */
bool file_lock(FileLock *lock, const char *path, size_t limit, Buffer *contents, Error *error);
void file_unlock(FileLock lock);

typedef struct {
    const char *name; /* without the folder */
    uint64_t written; /* larger for a later write */
} FileEntry;

typedef struct {
    FileEntry *files;
    size_t count;
    Buffer names; /* what the names point into */
} FileList;

/* Lists the regular files of a folder, the last written first. Whether or not it succeeds, the list
 * is then for file_list_free. */
bool file_list(FileList *list, const char *folder, Error *error);
void file_list_free(FileList *list);

/* Writes to `path` what a person meant by a typed one, or one dropped on the terminal: without its
 * quotes or the backslash of `my\ game.txt`, and with their home folder for a leading ~/. */
void file_typed_path(Buffer *path, const char *typed);

/* Writes to `path` the place of a program's own file: PROGRAM/NAME under $XDG_DATA_HOME, or else
 * under ~/.local/share (%LOCALAPPDATA% on Windows). It makes the folders that are missing. The name
 * "" gives the program's folder. A relative $XDG_DATA_HOME is ignored, as its specification says,
 * unless that file is already there, or the folder has files, or there is no absolute place. */
bool file_data_path(Buffer *path, const char *program, const char *name, Error *error);

BOARD_END_DECLS

#endif
