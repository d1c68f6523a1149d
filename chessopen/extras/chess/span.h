/* A piece of a longer text. It is borrowed, and does not end in a NUL of its own. */
#ifndef CHESSOPEN_SPAN_H
#define CHESSOPEN_SPAN_H

#include <stdbool.h>
#include <string.h>

#include "board/escape.h"

typedef struct {
    const char *start;
    size_t length;
} Span;

static inline Span span_between(const char *start, const char *end)
{
    return (Span){start, (size_t)(end - start)};
}

static inline Span span_of(const char *text)
{
    return (Span){text, strlen(text)};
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
