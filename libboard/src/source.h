/* Private to libboard: an open file, read as its bytes arrive. fread will not do, because it waits
 * for a whole block while a person has typed one line. */
#ifndef BOARD_SOURCE_H
#define BOARD_SOURCE_H

#include <stdint.h>

#include "board/error.h"

typedef struct {
    const char *name;
    int descriptor;
    bool is_owned; /* is it ours to close? */
    uint64_t size; /* 0 when it is not known */
} Source;

bool source_open(Source *source, const char *path, Error *error);
Source source_stdin(void);
void source_close(const Source *source);

/* Waits for some bytes. *count is 0 at the end of the file, and once a caught signal has ended the
 * waiting. */
bool source_read(const Source *source, char *bytes, size_t capacity, size_t *count, Error *error);

#endif
