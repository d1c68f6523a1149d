#include "scan/filter.h"

bool filter_goes_beyond_players(const Filter *filter)
{
    return filter->opponents.count > 0 || filter->sides != 0 || filter->since != 0 ||
           filter->until != 0 || filter->min_rating != 0 || filter->max_rating != 0 ||
           filter->speed != SPEED_NONE || filter->has_result || filter->min_moves != 0 ||
           filter->openings != NULL;
}

bool filter_is_set(const Filter *filter)
{
    return filter->players.count > 0 || filter_goes_beyond_players(filter);
}

/* A tag that is absent, or says that it is not known, fails with no need of a warning. */
typedef enum { PASSES, FAILS, IS_UNKNOWN, IS_UNREADABLE } Verdict;

static Verdict verdict_of(bool passes)
{
    return passes ? PASSES : FAILS;
}

static Verdict verdict_without_value(const char *text)
{
    return value_is_unknown(text) ? IS_UNKNOWN : IS_UNREADABLE;
}

static bool is_in_period(const Filter *filter, Period played)
{
    return played.first >= filter->since && (filter->until == 0 || played.last <= filter->until);
}

/* 01/02/2024 has two meanings, which is no matter when the filter would treat them alike. */
static Verdict judge_date(const Filter *filter, Span tag)
{
    char text[TAG_TEXT_SIZE];
    Period meanings[2];
    const size_t count = value_read_date(tags_text(tag, text), meanings);
    if (count == 0) {
        return *text == '?' ? IS_UNKNOWN : verdict_without_value(text);
    }
    const bool passes = is_in_period(filter, meanings[0]);
    return passes == is_in_period(filter, meanings[count - 1]) ? verdict_of(passes) : IS_UNREADABLE;
}

static Verdict judge_rating(const Filter *filter, Span tag)
{
    char text[TAG_TEXT_SIZE];
    uint64_t rating = 0;
    if (!value_read_rating(tags_text(tag, text), &rating)) {
        return verdict_without_value(text);
    }
    return verdict_of(rating >= filter->min_rating &&
                      (filter->max_rating == 0 || rating <= filter->max_rating));
}

static Verdict judge_speed(const Filter *filter, Span tag)
{
    char text[TAG_TEXT_SIZE];
    Speed speed = SPEED_NONE;
    return value_read_speed(tags_text(tag, text), &speed) ? verdict_of(speed == filter->speed)
                                                          : verdict_without_value(text);
}

/* False when the game is out for certain. Otherwise it notes the first tag that was unreadable. */
static bool may_pass(Verdict verdict, TagName tag, TagName *unread)
{
    if (verdict == IS_UNREADABLE && *unread == TAG_OTHER) {
        *unread = tag;
    }
    return verdict == PASSES || verdict == IS_UNREADABLE;
}

static bool may_pass_dates(const Filter *filter, const PgnGame *game, TagName *unread)
{
    if (filter->since == 0 && filter->until == 0) {
        return true;
    }
    const Verdict local = judge_date(filter, game->tags[TAG_DATE]);
    if (local == PASSES || local == FAILS) {
        return local == PASSES;
    }
    const Verdict utc = judge_date(filter, game->tags[TAG_UTC_DATE]);
    return utc == IS_UNKNOWN ? may_pass(local, TAG_DATE, unread)
                             : may_pass(utc, TAG_UTC_DATE, unread);
}

static bool may_pass_ratings(const Filter *filter, const PgnGame *game, TagName *unread)
{
    return (filter->min_rating == 0 && filter->max_rating == 0) ||
           (may_pass(judge_rating(filter, game->tags[TAG_WHITE_ELO]), TAG_WHITE_ELO, unread) &&
            may_pass(judge_rating(filter, game->tags[TAG_BLACK_ELO]), TAG_BLACK_ELO, unread));
}

static bool may_pass_speed(const Filter *filter, const PgnGame *game, TagName *unread)
{
    return filter->speed == SPEED_NONE ||
           may_pass(judge_speed(filter, game->tags[TAG_TIME_CONTROL]), TAG_TIME_CONTROL, unread);
}

static bool is_any_of(const Names *names, Span tag)
{
    char text[TAG_TEXT_SIZE];
    const char *name = names->count > 0 ? tags_text(tag, text) : "";
    for (size_t i = 0; i < names->count; i++) {
        if (name_is(name, names->names[i])) {
            return true;
        }
    }
    return names->count == 0;
}

static bool may_pass_result(const PgnGame *game, Result wanted, TagName *unread)
{
    char text[TAG_TEXT_SIZE];
    if (game->result == wanted || game->result != RESULT_NONE) {
        return game->result == wanted;
    }
    return may_pass(verdict_without_value(tags_text(game->tags[TAG_RESULT], text)), TAG_RESULT,
                    unread);
}

static bool may_pass_as(const Filter *filter, const PgnGame *game, Side side, TagName *unread)
{
    return filter->sides != (side == WHITE ? AS_BLACK : AS_WHITE) &&
           is_any_of(&filter->players, game->tags[side == WHITE ? TAG_WHITE : TAG_BLACK]) &&
           is_any_of(&filter->opponents, game->tags[side == WHITE ? TAG_BLACK : TAG_WHITE]) &&
           (!filter->has_result || may_pass_result(game, filter->results[side], unread));
}

int filter_apply(const Filter *filter, const PgnGame *game, TagName *unread)
{
    *unread = TAG_OTHER;
    if (!filter_is_set(filter)) {
        return AS_EITHER;
    }
    const int sides = (may_pass_as(filter, game, WHITE, unread) ? AS_WHITE : 0) |
                      (may_pass_as(filter, game, BLACK, unread) ? AS_BLACK : 0);
    if (sides == 0 || !may_pass_dates(filter, game, unread) ||
        !may_pass_ratings(filter, game, unread) || !may_pass_speed(filter, game, unread)) {
        *unread = TAG_OTHER;
        return 0;
    }
    return *unread == TAG_OTHER ? sides : 0;
}
