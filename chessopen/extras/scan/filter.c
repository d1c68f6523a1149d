#include "scan/filter.h"

#include "board/text.h"
#include "board/utf8.h"

/* Reads a month or a day, with the sign before it. One that is absent or unknown gives 0. */
static bool read_date_part(const char **cursor, uint32_t highest, uint32_t *part)
{
    *part = 0;
    if (**cursor == '\0') {
        return true;
    }
    if (strchr(".-/", *(*cursor)++) == NULL) {
        return false;
    }
    if (**cursor == '?' || strncmp(*cursor, "00", 2) == 0) {
        *cursor += strspn(*cursor, "?0");
        return true;
    }
    for (int digits = 0; digits < 2 && text_is_digit(**cursor); digits++) {
        *part = *part * 10 + (uint32_t)(*(*cursor)++ - '0');
    }
    return *part >= 1 && *part <= highest;
}

bool filter_read_period(const char *text, Period *period)
{
    if (strspn(text, "0123456789") != 4) {
        return false;
    }
    uint32_t year = 0;
    for (; text_is_digit(*text); text++) {
        year = year * 10 + (uint32_t)(*text - '0');
    }
    uint32_t month = 0;
    uint32_t day = 0;
    if (!read_date_part(&text, 12, &month) || !read_date_part(&text, 31, &day) || *text != '\0') {
        return false;
    }
    period->first = year * 10000 + (month != 0 ? month : 1) * 100 + (day != 0 ? day : 1);
    period->last = year * 10000 + (month != 0 ? month : 12) * 100 + (day != 0 ? day : 31);
    return true;
}

static bool is_in_period(const Filter *filter, const PgnGame *game)
{
    if (filter->since == 0 && filter->until == 0) {
        return true;
    }
    char text[TAG_TEXT_SIZE];
    Period played;
    return (filter_read_period(tags_text(game->tags[TAG_DATE], text), &played) ||
            filter_read_period(tags_text(game->tags[TAG_UTC_DATE], text), &played)) &&
           played.first >= filter->since && (filter->until == 0 || played.last <= filter->until);
}

static bool is_rated_within(const Filter *filter, Span tag)
{
    if (filter->min_rating == 0 && filter->max_rating == 0) {
        return true;
    }
    char text[TAG_TEXT_SIZE];
    uint64_t rating = 0;
    return text_to_number(tags_text(tag, text), filter->min_rating > 0 ? filter->min_rating : 1,
                          filter->max_rating > 0 ? filter->max_rating : UINT64_MAX, &rating);
}

typedef struct {
    const char *cursor;
    const char *pending; /* the rest of a character that stands for several letters, such as ß */
} Name;

/* The next letter of a name, whatever its case or accent, or 0. Spaces are passed over. */
static uint32_t next_letter(Name *name)
{
    while (*name->pending == '\0') {
        name->cursor = words_skip_space(name->cursor);
        if (*name->cursor == '\0') {
            return 0;
        }
        const uint32_t code = utf8_next(&name->cursor);
        const char *base = utf8_base_letters(code);
        if (base == NULL) {
            return code;
        }
        name->pending = base;
    }
    return (uint32_t)*name->pending++;
}

/* The whole name will do, and so will the surname before a comma. */
static bool is_player(const char *player, Span tag)
{
    char text[TAG_TEXT_SIZE];
    Name wanted = {player, ""};
    Name name = {tags_text(tag, text), ""};
    for (;;) {
        const uint32_t expected = next_letter(&wanted);
        const uint32_t found = next_letter(&name);
        if (expected == 0 || expected != found) {
            return expected == 0 && (found == 0 || found == ',');
        }
    }
}

int filter_apply(const Filter *filter, const PgnGame *game)
{
    if (!is_in_period(filter, game) || !is_rated_within(filter, game->tags[TAG_WHITE_ELO]) ||
        !is_rated_within(filter, game->tags[TAG_BLACK_ELO])) {
        return 0;
    }
    if (filter->player == NULL) {
        return AS_EITHER;
    }
    const int sides = (is_player(filter->player, game->tags[TAG_WHITE]) ? AS_WHITE : 0) |
                      (is_player(filter->player, game->tags[TAG_BLACK]) ? AS_BLACK : 0);
    return filter->sides != 0 ? sides & filter->sides : sides;
}
