/* Private to libboard: the calls on files that differ between systems. windows_file.c defines them
 * all, and so does posix_file.c with posix_save.c. One that returns an int gives 0, or an errno. */
#ifndef BOARD_SYSTEM_H
#define BOARD_SYSTEM_H

#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "board/error.h"

/* Turns what one of these calls returned into a result and an error. */
static inline bool system_check(int failure, const char *path, const char *action, Error *error)
{
    if (failure != 0) {
        return error_from_errno(error, path, action, failure);
    }
    return true;
}

/* The characters that can stand between the parts of a path. */
extern const char SYSTEM_SLASHES[];

static inline bool system_is_slash(char c)
{
    return c != '\0' && strchr(SYSTEM_SLASHES, c) != NULL;
}

typedef struct {
    bool is_regular; /* and not a folder, a pipe or a device */
    bool is_device;
    uint64_t size;    /* 0 unless it is regular */
    uint64_t written; /* larger for a later write */
    uint64_t disk;    /* this and `number` tell one file from every other */
    uint64_t number;
} FileFacts;

/* Both are false when there is no such file. */
bool system_path_facts(const char *path, FileFacts *facts);
bool system_stream_facts(FILE *stream, FileFacts *facts);

/* Windows has no number for a pipe or a device. */
static inline bool system_are_one_file(const FileFacts *a, const FileFacts *b)
{
    return a->disk == b->disk && a->number == b->number && a->number != 0;
}

/* An open file, read as its bytes arrive. fread will not do, because it waits for a whole block
 * while a person has typed one line. */
typedef struct {
    intptr_t handle;
    bool is_owned; /* is it ours to close? */
    uint64_t size; /* 0 when it is not known */
} Source;

int system_open(const char *path, Source *source);
Source system_stdin(void);
void system_close(Source source);

/* Waits for some bytes. *count is 0 at the end of the file, and once a caught signal has ended the
 * waiting. A file on disk is read whole even then: a save may depend on what is in it. */
int system_read(Source source, char *bytes, size_t capacity, size_t *count);

/* Makes the file if need be, and opens it for reading as the only holder of its lock, which lasts
 * until system_close(*lock). EAGAIN when another program holds it. `file` may be `lock` itself. */
int system_lock(const char *path, Source *lock, Source *file);

/* As file_save describes. */
int system_save(const char *path, const Buffer *contents);

/* Both make the file at `path`, and give EEXIST if anybody else got there first. */
int system_save_new(const char *path, const Buffer *contents);
int system_copy_new(const char *path, const char *original);

int system_make_folder(const char *path);

/* Adds the name of everything in a folder to `names`, each with its NUL. */
int system_list(const char *folder, Buffer *names);

/* The user's home folder, or NULL. */
const char *system_home(void);

/* Adds the usual folder for programs' own files to `path`. False when there is none. */
bool system_data_home(Buffer *path);

#endif
