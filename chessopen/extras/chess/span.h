/* A piece of a longer text. It is borrowed, and does not end in a NUL of its own. */
#ifndef CHESSOPEN_SPAN_H
#define CHESSOPEN_SPAN_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "board/escape.h"

typedef struct {
    const char *start;
    size_t length;
} Span;

static inline Span span_at(const char *start, size_t length)
{
    return (Span){start, length};
}

static inline Span span_between(const char *start, const char *end)
{
    return (Span){start, (size_t)(end - start)};
}

static inline Span span_of(const char *text)
{
    return (Span){text, strlen(text)};
}

/* It is valid until the buffer changes. */
static inline Span span_of_buffer(const Buffer *buffer)
{
    return (Span){buffer_text(buffer), buffer->length};
}

static inline const char *span_end(Span span)
{
    return span.start + span.length;
}

static inline bool span_is(Span span, const char *text)
{
    size_t i = 0;
    while (i < span.length && span.start[i] == text[i]) {
        i++;
    }
    return i == span.length && text[i] == '\0';
}

/* Eight bytes, the first lowest on every machine. Compilers make it one load. */
static inline uint64_t span_eight_bytes(const char *text)
{
    const unsigned char *b = (const unsigned char *)text;
    return b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

/* Copies as much as fits, and ends it with a NUL. */
static inline void span_copy(Span span, char *text, size_t size)
{
    const size_t length = span.length < size ? span.length : size - 1;
    if (length > 0) {
        memcpy(text, span.start, length);
    }
    text[length] = '\0';
}

/* The start of the span, to quote in a message. */
static inline Excerpt span_excerpt(Span span)
{
    Excerpt raw;
    span_copy(span, raw.text, sizeof raw.text);
    return escape_excerpt(raw.text);
}

#endif
