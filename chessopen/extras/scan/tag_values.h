/* What the values of tags mean: dates, ratings and time controls, as people write them. */
#ifndef CHESSOPEN_TAG_VALUES_H
#define CHESSOPEN_TAG_VALUES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Does the value say only that it is not known, as "?" and "????.??.??" do? */
bool value_is_unknown(const char *text);

/* Days are numbers such as 20240131. */
typedef struct {
    uint32_t first;
    uint32_t last;
} Period;

/* Reads a year, a month or a day: 2024, 2024.06.??, 20240630, 30.06.2024 or June 30, 2024. Returns
 * how many meanings it has: 0 when it is no date, and 2 for one such as 01/02/2024. */
size_t value_read_date(const char *text, Period meanings[2]);

/* Reads 1900, 1,900 or 1900 (FIDE), but not a text with two numbers. */
bool value_read_rating(const char *text, uint64_t *rating);

typedef enum {
    SPEED_NONE, /* a game by correspondence, or with no clock */
    SPEED_BULLET,
    SPEED_BLITZ,
    SPEED_RAPID,
    SPEED_CLASSICAL
} Speed;

/* Reads a time control in seconds, such as 300+3, 3600d5 or 40/7200:3600, by its first period. Some
 * write minutes, as in 90+30: where that may be so *in_minutes is that speed, and else the same. */
bool value_read_speed(const char *text, Speed *speed, Speed *in_minutes);

#endif
