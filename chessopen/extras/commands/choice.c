#include "commands/choice.h"

#include <stdlib.h>

#include "board/text.h"
#include "pgn/guess.h"

enum { HIGHEST_RATING = 9999 };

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

static void take_target(Choice *choice, Program *program)
{
    const char *text = options_text(&program->options, "--reaches", NULL);
    if (text == NULL) {
        return;
    }
    Error error;
    if (!target_read(&choice->target, text, &error)) {
        buffer_free(&choice->target.line);
        program_misused(program, "--reaches: %s", error.message);
    }
    choice->filter.reaches = &choice->target;
}

void choice_take_options(Choice *choice, Program *program)
{
    Options *options = &program->options;
    Filter *filter = &choice->filter;
    people_take_option(&choice->players, &filter->players, "--player", program);
    people_take_option(&choice->opponents, &filter->opponents, "--opponent", program);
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
    take_target(choice, program);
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
    buffer_free(&choice->target.line);
    people_free(&choice->players);
    people_free(&choice->opponents);
}

bool choice_needs_book(const Choice *choice)
{
    return choice->named != NULL || *choice->first_eco != '\0';
}

static bool has_in_title(const Entry *entry, const LooseName *text)
{
    LooseName title;
    name_loosen(span_of(entry_title(entry)), &title);
    return name_contains(&title, text);
}

static OpeningChoice judge_opening(const Choice *choice, const Entry *entry, const LooseName *named)
{
    const bool has_code =
        *choice->first_eco == '\0' ||
        (strcmp(entry->eco, choice->first_eco) >= 0 && strcmp(entry->eco, choice->last_eco) <= 0);
    if (choice->named == NULL) {
        return (OpeningChoice){has_code, true, true};
    }
    const bool has_name = has_in_title(entry, named);
    return (OpeningChoice){has_code, has_name,
                           entry->finer != NULL ? has_in_title(entry->finer, named) : has_name};
}

bool choice_use_book(Choice *choice, const Book *book, Program *program)
{
    if (!choice_needs_book(choice)) {
        return true;
    }
    const EntryList *openings = book_openings(book);
    OpeningChoice *chosen = calloc(openings->count + 1, sizeof *chosen);
    if (chosen == NULL) {
        program_fail(program, "out of memory");
        return false;
    }
    choice->filter.openings = choice->openings = chosen;
    LooseName named;
    name_loosen(span_of(choice->named != NULL ? choice->named : ""), &named);
    bool has_any = false;
    for (size_t i = 0; i < openings->count; i++) {
        chosen[i] = judge_opening(choice, openings->items[i], &named);
        has_any =
            has_any || (chosen[i].has_code && (chosen[i].has_name || chosen[i].has_finer_name));
    }
    if (!has_any) {
        program_warn_that(program, "no opening of the book has such a name or code");
    }
    return true;
}

void choice_note_players(Choice *choice, const Record *record)
{
    const Span *tags = record->pgn.tags;
    for (int side = AS_WHITE; side <= AS_BLACK; side++) {
        const bool passes = (record->sides & side) != 0;
        if (passes || (record->doubts.respelled_sides & side) != 0) {
            people_note(&choice->players, tags[side == AS_WHITE ? TAG_WHITE : TAG_BLACK], passes);
            people_note(&choice->opponents, tags[side == AS_WHITE ? TAG_BLACK : TAG_WHITE], passes);
        }
    }
}

void choice_warn(Choice *choice, size_t games, Program *program)
{
    const Filter *filter = &choice->filter;
    const bool is_filtered = filter_goes_beyond_players(filter);
    if (games == 0 && is_filtered && filter->players.count + filter->opponents.count == 0) {
        program_warn_that(program, "no game passes the filters");
    }
    people_warn(&choice->players, is_filtered, program);
    people_warn(&choice->opponents, true, program);
}

void choice_write_players(Buffer *out, const Choice *choice)
{
    const Names *players = &choice->filter.players;
    for (size_t i = 0; i < players->count; i++) {
        buffer_add(out, text_separator(i, players->count, " and "));
        escape_terminal(out, players->names[i]);
    }
}
