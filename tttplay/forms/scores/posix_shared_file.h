/* A small file that several running games read and update.
 *
 * The file is read here and not by libboard's reader, because closing any other descriptor of the
 * file would drop its lock. */
#ifndef TTTPLAY_FORMS_SCORES_POSIX_SHARED_FILE_H
#define TTTPLAY_FORMS_SCORES_POSIX_SHARED_FILE_H

#include "board/buffer.h"
#include "board/error.h"

enum { SHARED_FILE_LIMIT = 1024 * 1024 };

/* Adds the file's bytes to `contents`. A missing file reads as an empty one. */
bool shared_file_read(const char *path, Buffer *contents, Error *error);

/* Waits for other games to finish with the file, and then reads it, making it if need be. After a
 * success they in turn wait, until *lock is given to shared_file_unlock. */
bool shared_file_lock(const char *path, int *lock, Buffer *contents, Error *error);

void shared_file_unlock(int lock);

#endif
