#include "commands/choice.h"

#include <stdlib.h>

#include "board/text.h"
#include "pgn/guess.h"

enum { HIGHEST_RATING = 9999 };

static void take_names(Program *program, const char *option, Names *names)
{
    for (const char *name = NULL; (name = options_next_text(&program->options, option)) != NULL;) {
        if (names->count == FILTER_MOST_NAMES) {
            program_misused(program, "%s may be given at most %d times", option, FILTER_MOST_NAMES);
        }
        names->names[names->count++] = name;
    }
}

static int take_sides(Options *options)
{
    enum { WHITE_CHOSEN, BLACK_CHOSEN, NONE_CHOSEN };
    static const int sides[] = {
        [WHITE_CHOSEN] = AS_WHITE, [BLACK_CHOSEN] = AS_BLACK, [NONE_CHOSEN] = 0};
    return sides[options_choice(options, "--side", "white|black", NONE_CHOSEN)];
}

static Period take_period(Program *program, const char *name)
{
    const char *text = options_text(&program->options, name, NULL);
    Period meanings[2] = {{0}};
    if (text != NULL && value_read_date(text, meanings) != 1) {
        program_misused(program, "%s takes a date such as 2024, 2024-06 or 2024-06-30, not '%s'",
                        name, escape_excerpt(text).text);
    }
    return meanings[0];
}

static void take_result(Filter *filter, Program *program)
{
    const char *text = options_text(&program->options, "--result", NULL);
    filter->has_result = text != NULL;
    if (text == NULL) {
        return;
    }
    static const Result for_white[] = {RESULT_WHITE, RESULT_DRAW, RESULT_BLACK};
    static const Result for_black[] = {RESULT_BLACK, RESULT_DRAW, RESULT_WHITE};
    int outcome = 0;
    if (text_to_choice(text, "win|draw|loss", &outcome)) {
        filter->results[WHITE] = for_white[outcome];
        filter->results[BLACK] = for_black[outcome];
        if (filter->players.count == 0 && for_white[outcome] != RESULT_DRAW) {
            program_misused(program, "--result %s needs --player, to say whose", text);
        }
        return;
    }
    const char *end = guess_result(text, &filter->results[WHITE]);
    if (end == NULL || *end != '\0') {
        program_misused(program, "--result takes 1-0, 0-1, 1/2-1/2, *, win, draw or loss, not '%s'",
                        escape_excerpt(text).text);
    }
    filter->results[BLACK] = filter->results[WHITE];
}

/* Moves *cursor past the code. */
static bool read_eco(const char **cursor, char eco[ECO_LENGTH + 1])
{
    span_copy(span_of(*cursor), eco, ECO_LENGTH + 1);
    *cursor += strlen(eco);
    eco[0] = text_upper(eco[0]);
    return eco[0] >= 'A' && eco[0] <= 'E' && text_is_digit(eco[1]) && text_is_digit(eco[2]);
}

static void take_eco(Choice *choice, Program *program)
{
    const char *text = options_text(&program->options, "--eco", NULL);
    if (text == NULL) {
        return;
    }
    const char *cursor = text;
    const bool has_first = read_eco(&cursor, choice->first_eco);
    cursor = *cursor == '-' ? cursor + 1 : text;
    if (!has_first || !read_eco(&cursor, choice->last_eco) || *cursor != '\0' ||
        strcmp(choice->first_eco, choice->last_eco) > 0) {
        program_misused(program,
                        "--eco takes a code such as B90, or a rising range such as B90-B99, "
                        "not '%s'",
                        escape_excerpt(text).text);
    }
}

void choice_take_options(Choice *choice, Program *program)
{
    Options *options = &program->options;
    Filter *filter = &choice->filter;
    take_names(program, "--player", &filter->players);
    take_names(program, "--opponent", &filter->opponents);
    filter->sides = take_sides(options);
    filter->since = take_period(program, "--since").first;
    filter->until = take_period(program, "--until").last;
    filter->min_rating = options_number(options, "--min-rating", 0, HIGHEST_RATING, 0);
    filter->max_rating = options_number(options, "--max-rating", 1, HIGHEST_RATING, 0);
    filter->speed = (Speed)(SPEED_BULLET +
                            options_choice(options, "--speed", "bullet|blitz|rapid|classical", -1));
    filter->min_moves = options_number(options, "--min-moves", 0, UINT32_MAX, 0);
    take_result(filter, program);
    choice->named = options_text(options, "--named", NULL);
    take_eco(choice, program);
    if (filter->until != 0 && filter->since > filter->until) {
        program_misused(program, "--since is after --until, so no game could pass");
    }
    if (filter->sides != 0 && filter->players.count == 0) {
        program_misused(program, "--side needs --player, to say whose side");
    }
}

void choice_free(Choice *choice)
{
    free(choice->openings);
    choice->filter.openings = choice->openings = NULL;
}

bool choice_needs_book(const Choice *choice)
{
    return choice->named != NULL || *choice->first_eco != '\0';
}

static bool is_wanted(const Choice *choice, const Entry *entry)
{
    const bool has_code =
        *choice->first_eco == '\0' ||
        (strcmp(entry->eco, choice->first_eco) >= 0 && strcmp(entry->eco, choice->last_eco) <= 0);
    return has_code && (choice->named == NULL || name_contains(entry_title(entry), choice->named));
}

bool choice_use_book(Choice *choice, const Book *book, Program *program)
{
    if (!choice_needs_book(choice)) {
        return true;
    }
    const EntryList *openings = book_openings(book);
    choice->filter.openings = choice->openings = calloc(openings->count + 1, sizeof(bool));
    if (choice->openings == NULL) {
        program_fail(program, "out of memory");
        return false;
    }
    bool has_any = false;
    for (size_t i = 0; i < openings->count; i++) {
        choice->openings[i] = is_wanted(choice, openings->items[i]);
        has_any = has_any || choice->openings[i];
    }
    if (!has_any) {
        Error warning;
        error_set(&warning, "no opening of the book has such a name or code");
        program_warn(program, &warning);
    }
    return true;
}

/* "Tal, M" and "Tal, Mikhail" are taken for one person, and the longer name is kept. */
static void add_namesake(Namesakes *namesakes, const char *name)
{
    const Excerpt found = escape_excerpt(name);
    for (Excerpt *known = namesakes->names; known < namesakes->names + namesakes->count; known++) {
        if (name_abbreviates(found.text, known->text)) {
            return;
        }
        if (name_abbreviates(known->text, found.text)) {
            *known = found;
            return;
        }
    }
    if (namesakes->count < CHOICE_MOST_NAMESAKES) {
        namesakes->names[namesakes->count++] = found;
    } else {
        namesakes->has_more = true;
    }
}

static void note_name(const Names *wanted, Namesakes *namesakes, Span tag)
{
    char text[TAG_TEXT_SIZE];
    for (size_t i = 0; i < wanted->count; i++) {
        if (name_is(tags_text(tag, text), wanted->names[i])) {
            add_namesake(&namesakes[i], text);
        }
    }
}

void choice_note_players(Choice *choice, const Record *record)
{
    const Span *tags = record->pgn.tags;
    if ((record->sides & AS_WHITE) != 0) {
        note_name(&choice->filter.players, choice->players, tags[TAG_WHITE]);
        note_name(&choice->filter.opponents, choice->opponents, tags[TAG_BLACK]);
    }
    if ((record->sides & AS_BLACK) != 0) {
        note_name(&choice->filter.players, choice->players, tags[TAG_BLACK]);
        note_name(&choice->filter.opponents, choice->opponents, tags[TAG_WHITE]);
    }
}

static void warn_of_name(const char *name, const Namesakes *namesakes, bool is_filtered,
                         Program *program)
{
    Error warning;
    if (namesakes->count == 0) {
        error_set(&warning,
                  "no games of '%s' %s; expected a whole name, or the part before its comma",
                  escape_excerpt(name).text, is_filtered ? "pass the filters" : "found");
        program_warn(program, &warning);
    } else if (namesakes->count > 1) {
        error_set(&warning, "'%s' matches several people: ", escape_excerpt(name).text);
        for (size_t i = 0; i < namesakes->count; i++) {
            error_set(&warning, "%s%s'%s'", warning.message,
                      text_separator(i, namesakes->count + namesakes->has_more, " and "),
                      namesakes->names[i].text);
        }
        error_set(&warning, "%s%s; give a whole name for one of them", warning.message,
                  namesakes->has_more ? " and others" : "");
        program_warn(program, &warning);
    }
}

void choice_warn(const Choice *choice, size_t games, Program *program)
{
    const Filter *filter = &choice->filter;
    const bool is_filtered = filter_goes_beyond_players(filter);
    if (games == 0 && is_filtered && filter->players.count + filter->opponents.count == 0) {
        Error warning;
        error_set(&warning, "no game passes the filters");
        program_warn(program, &warning);
    }
    for (size_t i = 0; i < filter->players.count; i++) {
        warn_of_name(filter->players.names[i], &choice->players[i], is_filtered, program);
    }
    for (size_t i = 0; i < filter->opponents.count; i++) {
        warn_of_name(filter->opponents.names[i], &choice->opponents[i], true, program);
    }
}

void choice_write_players(Buffer *out, const Choice *choice)
{
    const Names *players = &choice->filter.players;
    for (size_t i = 0; i < players->count; i++) {
        buffer_add(out, text_separator(i, players->count, " and "));
        escape_terminal(out, players->names[i]);
    }
}
