/* Paths, lists of names, and trees of files with their exact bytes. */
#ifndef GRADER_TREE_H
#define GRADER_TREE_H

#include <stdint.h>
#include <stdio.h>

#include "board/error.h"

/* A list of texts, which it owns. Start from {0} and end with list_free. */
typedef struct {
    char **items; /* once there are any, NULL follows the last, as in argv */
    size_t count;
    size_t capacity;
} List;

/* Texts written in place, with NULL after the last: TEXTS("cc", "-c"). */
#define TEXTS(...) ((const char *const[]){__VA_ARGS__, NULL})

bool list_add(List *list, const char *text, Error *error);
bool list_add_all(List *list, const char *const texts[], Error *error);
bool list_has(const List *list, const char *text);
const char *const *list_texts(const List *list);
void list_truncate(List *list, size_t count);
void list_free(List *list);

/* Returned by value. One that would not fit is left empty, which no call will open. */
typedef struct {
    char text[4096];
} Path;

Path path_join(const char *folder, const char *name);

/* The path from the root, for use after the working folder has changed. */
Path path_absolute(const char *path);

/* The path without slashes at its end, its last part, and all but its last part. */
Path path_trimmed(const char *path);
const char *path_name(const char *path);
Path path_parent(const char *path);

/* The length of a file's name without its ending. */
size_t path_stem_length(const char *name);

/* The length of the whole parts that two paths begin with, separators included. */
size_t path_shared_length(const char *a, const char *b, char separator);

/* Does the name end in a dot and one of the endings, written as "c|h", in either case? */
bool path_has_ending(const char *path, const char *endings);

/* Is it a script, or a program compiled for Linux, Windows or macOS? */
bool path_is_program(const char *path);

/* Is a name, or any other text, valid UTF-8? */
bool path_is_utf8(const char *name);

bool path_is_folder(const char *path);

/* Adds the names in a folder, sorted by their bytes, without "." and "..". */
bool tree_list(const char *path, List *names, Error *error);

/* Each adds a file's bytes as they are, unlike a LineReader. */
bool tree_read_stream(FILE *stream, const char *name, Buffer *bytes, Error *error);
bool tree_read(const char *path, Buffer *bytes, Error *error);

/* Adds the lines of a text file, however it was saved, as UTF-8 with a newline after each. */
bool tree_read_text(const char *path, Buffer *text, Error *error);

/* $TMPDIR, or else /tmp. */
const char *tree_temporary_parent(void);

/* Fails when that folder's disk is so nearly full that what was just written may have been cut. */
bool tree_check_room(Error *error);

/* Has tree_check_room ever failed? The room may have come back since. */
bool tree_has_lacked_room(void);

/* The bytes that a temporary folder takes on its disk. */
uint64_t tree_size(const char *path);

/* Makes a new, empty folder under $TMPDIR. After a failure the path is empty. */
bool tree_make_temporary(Path *path, Error *error);

/* Makes a folder and those above it, if they are missing. */
bool tree_make(const char *folder, Error *error);

/* Each writes a file, making its folder if need be. Unlike file_save they do not wait for the disk,
 * which would be slow for thousands of copies that are soon thrown away. */
bool tree_write(const char *path, const char *bytes, size_t count, Error *error);
bool tree_write_and_free(const char *path, Buffer *text, Error *error);

/* Copies a file, or a folder with all that is in it. */
bool tree_copy(const char *from, const char *to, Error *error);

/* Visits all that is in a temporary folder and then the folder, and follows no link. It unlocks
 * each folder for its owner on the way. */
void tree_visit(const char *path, void (*visit)(const char *path, bool is_link));

/* Removes as much of a file or folder as it can, and follows no link. */
void tree_remove(const char *path);

#endif
