/* Memory that grows: the arrays of array.h, and the text of buffer.h. */
#include "board/buffer.h"

#include <assert.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/array.h"

enum { FIRST_CAPACITY = 16 };

void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    assert(item_size > 0);
    if (items != NULL && needed <= *capacity) {
        return items;
    }
    if (needed > SIZE_MAX / 2 / item_size) {
        return NULL;
    }
    /* Doubling keeps the cost of all the copying in proportion to the final size. */
    size_t larger = FIRST_CAPACITY;
    while (larger < needed) {
        larger *= 2;
    }
    void *grown = realloc(items, larger * item_size);
    if (grown != NULL) {
        *capacity = larger;
    }
    return grown;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->bytes != NULL ? buffer->bytes : "";
}

void buffer_truncate(Buffer *buffer, size_t length)
{
    assert(length <= buffer->length);
    buffer->length = length;
    if (buffer->bytes != NULL) {
        buffer->bytes[length] = '\0';
    }
}

/* Lengthens the text by `count` bytes and returns them for the caller to fill, or NULL. */
static char *extend(Buffer *buffer, size_t count)
{
    if (buffer->failed) {
        return NULL;
    }
    const size_t needed = buffer->length + count + 1;
    char *bytes = needed <= buffer->capacity
                      ? buffer->bytes
                      : array_grow(buffer->bytes, &buffer->capacity, needed, 1);
    if (bytes == NULL) {
        buffer->failed = true;
        return NULL;
    }
    buffer->bytes = bytes;
    buffer->length += count;
    bytes[buffer->length] = '\0';
    return bytes + buffer->length - count;
}

void buffer_add(Buffer *buffer, const char *text)
{
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_add_bytes(Buffer *buffer, const char *bytes, size_t count)
{
    char *room = extend(buffer, count);
    if (room != NULL && count > 0) {
        memcpy(room, bytes, count);
    }
}

void buffer_add_char(Buffer *buffer, char character)
{
    buffer_add_bytes(buffer, &character, 1);
}

void buffer_repeat(Buffer *buffer, const char *text, size_t times)
{
    for (size_t i = 0; i < times; i++) {
        buffer_add(buffer, text);
    }
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    const int length = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    if (length < 0) {
        buffer->failed = true;
        return;
    }
    char *room = extend(buffer, (size_t)length);
    if (room != NULL) {
        vsnprintf(room, (size_t)length + 1, format, arguments);
    }
}

void buffer_end_line(Buffer *buffer)
{
    while (buffer->length > 0 && buffer->bytes[buffer->length - 1] == ' ') {
        buffer->length--;
    }
    buffer_add_char(buffer, '\n');
}
