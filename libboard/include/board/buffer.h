/* Text that grows as it is written.
 *
 * Start from `Buffer buffer = {0}` and end with buffer_free. When memory runs out, `failed` is set
 * and stays set, so a writer checks once, at the end. program_print and file_save do check. */
#ifndef BOARD_BUFFER_H
#define BOARD_BUFFER_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#include "board/compiler.h"

BOARD_BEGIN_DECLS

typedef struct {
    char *bytes; /* NULL until something is added */
    size_t length;
    size_t capacity;
    bool failed;
} Buffer;

void buffer_free(Buffer *buffer);

/* The text so far, never NULL. It is valid until the buffer changes. */
const char *buffer_text(const Buffer *buffer);

/* Keeps the first `length` bytes, and the memory for reuse. */
void buffer_truncate(Buffer *buffer, size_t length);

void buffer_add(Buffer *buffer, const char *text);
void buffer_add_bytes(Buffer *buffer, const char *bytes, size_t count);
void buffer_add_char(Buffer *buffer, char character);
void buffer_repeat(Buffer *buffer, const char *text, size_t times);
void buffer_printf(Buffer *buffer, const char *format, ...) BOARD_PRINTF(2);
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) BOARD_VPRINTF(2);

/* Drops the spaces at the end, which a diff would trip over, and adds a newline. */
void buffer_end_line(Buffer *buffer);

BOARD_END_DECLS

#endif
