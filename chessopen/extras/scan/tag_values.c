#include "scan/tag_values.h"

#include <stdlib.h>

#include "board/text.h"
#include "chess/span.h"

#define DIGITS "0123456789"

bool value_is_unknown(const char *text)
{
    return text[strspn(text, "?0.-/* ")] == '\0' ||
           text_is_one_of(text, "unknown|unrated|unr|unr.|none|n/a");
}

static uint32_t number_at(const char *digits, size_t count)
{
    uint32_t number = 0;
    for (size_t i = 0; i < count; i++) {
        number = 10 * number + (uint32_t)(digits[i] - '0');
    }
    return number;
}

/* Dates. */

enum { DATE_PARTS = 3, YEAR_DIGITS = 4, MONTHS = 12, MOST_DAYS = 31 };

typedef struct {
    uint32_t value; /* 0 when it is absent or unknown */
    bool is_year;
    bool is_month; /* by its name */
} DatePart;

/* A month's English name, or its first three letters or more. 0 for any other word. */
static uint32_t read_month(Span word)
{
    static const char *const months[MONTHS] = {"january",   "february", "march",    "april",
                                               "may",       "june",     "july",     "august",
                                               "september", "october",  "november", "december"};
    char text[sizeof "september."];
    span_copy(word, text, sizeof text);
    for (uint32_t month = 0; month < MONTHS && word.length >= 3; month++) {
        if (text_starts_with(months[month], text)) {
            return month + 1;
        }
    }
    return 0;
}

/* Takes a number, a month's name or question marks, and the signs that follow. */
static bool read_date_part(const char **cursor, DatePart *part)
{
    const char *start = *cursor;
    const size_t digits = strspn(start, DIGITS);
    const char *end = start + (digits > 0 ? digits : strspn(start, "?"));
    if (digits > 2 && digits != YEAR_DIGITS) {
        return false;
    }
    *part = (DatePart){number_at(start, digits), digits == YEAR_DIGITS, end == start};
    while (part->is_month && text_is_letter(*end)) {
        end++;
    }
    part->value = part->is_month ? read_month(span_between(start, end)) : part->value;
    *cursor = end + strspn(end, ".-/, ");
    return !part->is_month || part->value != 0;
}

/* Adds the meaning, if it is a date. */
static size_t add_meaning(Period *meaning, DatePart year, DatePart month, DatePart day)
{
    if (!year.is_year || month.value > MONTHS || day.value > MOST_DAYS || day.is_month) {
        return 0;
    }
    const uint32_t start = 10000 * year.value;
    meaning->first = start + 100 * (month.value != 0 ? month.value : 1);
    meaning->first += day.value != 0 ? day.value : 1;
    meaning->last = start + 100 * (month.value != 0 ? month.value : MONTHS);
    meaning->last += day.value != 0 ? day.value : MOST_DAYS;
    return 1;
}

/* Is this the end of a date, or the time of day after it? */
static bool ends_date(const char *text)
{
    text += strspn(text, " T");
    return *text == '\0' || text[strspn(text, DIGITS)] == ':';
}

size_t value_read_date(const char *text, Period meanings[2])
{
    DatePart parts[DATE_PARTS] = {{0}};
    size_t count = 0;
    if (strspn(text, DIGITS) == sizeof "20240630" - 1) {
        parts[count++] = (DatePart){.value = number_at(text, YEAR_DIGITS), .is_year = true};
        for (text += YEAR_DIGITS; count < DATE_PARTS; text += 2) {
            parts[count++].value = number_at(text, 2);
        }
    }
    while (count < DATE_PARTS && *text != '\0') {
        if (!read_date_part(&text, &parts[count++])) {
            return 0;
        }
    }
    if (!ends_date(text)) {
        return 0;
    }
    if (parts[0].is_year) {
        return add_meaning(meanings, parts[0], parts[1], parts[2]);
    }
    if (count < DATE_PARTS) {
        return add_meaning(meanings, parts[1], parts[0], parts[2]);
    }
    const size_t day_first = add_meaning(meanings, parts[2], parts[1], parts[0]);
    if (parts[0].value == parts[1].value && day_first > 0) {
        return day_first;
    }
    return day_first + add_meaning(meanings + day_first, parts[2], parts[0], parts[1]);
}

/* Ratings and clocks. */

bool value_read_rating(const char *text, uint64_t *rating)
{
    if (text_to_number(text, 1, UINT64_MAX, rating)) {
        return true;
    }
    const char *start = text + strcspn(text, DIGITS);
    size_t digits = strspn(start, DIGITS);
    uint32_t thousands = 0;
    if (digits == 1 && strspn(start + 1, ",.' ") == 1) {
        thousands = 1000 * number_at(start, 1);
        start += 2;
        digits = strspn(start, DIGITS);
    }
    const char *rest = start + digits;
    rest += *rest == '.' || *rest == ',' ? 1 + strspn(rest + 1, "0") : 0;
    const bool has_digits = digits == 3 || (digits == 4 && thousands == 0);
    *rating = has_digits ? thousands + number_at(start, digits) : 0;
    /* A bound, as in <1400 or 2000+, is no rating. */
    return *rating > 0 && strpbrk(rest, DIGITS) == NULL && strpbrk(text, "<>+") == NULL;
}

static bool read_seconds(const char **cursor, double *seconds)
{
    char *end = NULL;
    if (!text_is_digit(**cursor)) {
        return false;
    }
    *seconds = strtod(*cursor, &end);
    *cursor = end + strspn(end, " ");
    return true;
}

/* The rule is Lichess's: the time for a game of 40 moves. */
static Speed speed_of(double base, double increment)
{
    static const double limits[] = {
        [SPEED_BULLET] = 180, [SPEED_BLITZ] = 480, [SPEED_RAPID] = 1500};
    Speed speed = SPEED_BULLET;
    while (speed < SPEED_CLASSICAL && base + 40 * increment >= limits[speed]) {
        speed++;
    }
    return speed;
}

/* Under three minutes, chess sites offer only quarters of a minute, with little or no increment. */
static bool may_be_minutes(double base, double increment, bool counts_moves)
{
    return base < 180 && (counts_moves || increment >= 5 || base != 15 * (int)(base / 15));
}

bool value_read_speed(const char *text, Speed *speed, Speed *in_minutes)
{
    const double day = 24 * 60 * 60;
    const size_t digits = strspn(text, DIGITS);
    const bool counts_moves = digits > 0 && text[digits] == '/';
    const char *cursor = counts_moves ? text + digits + 1 : text + (*text == '*');
    double base = 0;
    double increment = 0;
    if (!read_seconds(&cursor, &base)) {
        return false;
    }
    /* A delay is worth as much as an increment to a player who uses it up. */
    if (*cursor == '+' || text_lower(*cursor) == 'd') {
        cursor += 1 + strspn(cursor + 1, " ");
        if (!read_seconds(&cursor, &increment)) {
            return false;
        }
    }
    *speed = counts_moves && base >= day ? SPEED_NONE : speed_of(base, increment);
    *in_minutes =
        may_be_minutes(base, increment, counts_moves) ? speed_of(60 * base, increment) : *speed;
    return *cursor == '\0' || *cursor == ':';
}
