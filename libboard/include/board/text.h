/* Characters, words and numbers. Unlike <ctype.h>, nothing here depends on the locale. */
#ifndef BOARD_TEXT_H
#define BOARD_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "board/compiler.h"

BOARD_BEGIN_DECLS

static inline bool text_is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool text_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool text_is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

static inline bool text_is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

static inline bool text_is_letter(char c)
{
    return text_is_upper(c) || text_is_lower(c);
}

static inline char text_upper(char c)
{
    return (char)(text_is_lower(c) ? c - 'a' + 'A' : c);
}

static inline char text_lower(char c)
{
    return (char)(text_is_upper(c) ? c - 'A' + 'a' : c);
}

/* These three ignore letter case. */
bool text_same(const char *a, const char *b);
bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);

/* Cuts the spaces off the end, in place, and returns the first character that is not one. */
char *text_trim(char *text);

/* Cuts the next word out of a line, in place, and moves *cursor past it. NULL when none is left. */
char *text_next_word(char **cursor);

/* Reads a number from `min` to `max`. The whole text must be digits. */
bool text_to_number(const char *text, uint64_t min, uint64_t max, uint64_t *number);

/* The position of `word` among choices written as "easy|normal|hard", ignoring case. */
bool text_to_choice(const char *word, const char *choices, int *position);
bool text_is_one_of(const char *word, const char *choices);

/* A copy that the caller frees, or NULL when memory runs out. */
char *text_copy(const char *text);

/* How many typing slips (a character added, dropped, changed, or swapped with its neighbour) turn
 * one word into the other, ignoring case. SIZE_MAX when either is longer than 32 bytes. */
size_t text_distance(const char *a, const char *b);

/* "" for one and "s" for any other count, to end a noun with. */
const char *text_plural(size_t count);

/* What stands before an item of a list such as "a, b or c", where `last` is " or ". */
const char *text_separator(size_t index, size_t count, const char *last);

BOARD_END_DECLS

#endif
