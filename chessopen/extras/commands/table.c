#include "commands/table.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

#include "board/array.h"
#include "board/color.h"
#include "board/utf8.h"

enum { BAR_WIDTH = 10, FIGURES_WIDTH = 41, MOVE_WIDTH = 8, NARROWEST_COLUMN = 20 };

void tally_add(Tally *sum, const Tally *more)
{
    for (Result result = RESULT_WHITE; result < RESULT_COUNT; result++) {
        sum->games[result] += more->games[result];
    }
}

uint64_t tally_total(const Tally *tally)
{
    return tally_finished(tally) + tally->games[RESULT_NONE];
}

uint64_t tally_finished(const Tally *tally)
{
    return tally->games[RESULT_WHITE] + tally->games[RESULT_DRAW] + tally->games[RESULT_BLACK];
}

double tally_percent(const Tally *tally, Result result)
{
    assert(tally_finished(tally) > 0);
    return 100.0 * (double)tally->games[result] / (double)tally_finished(tally);
}

static int compare_spans(Span a, Span b)
{
    const int order = memcmp(a.start, b.start, size_smaller(a.length, b.length));
    return order != 0 ? order : (a.length > b.length) - (a.length < b.length);
}

static int by_name(const void *first, const void *second)
{
    const Rank *a = first;
    const Rank *b = second;
    const int order = compare_spans(a->name, b->name);
    return order != 0 ? order : strcmp(a->eco, b->eco);
}

static int by_frequency(const void *first, const void *second)
{
    const uint64_t a = tally_total(&((const Rank *)first)->tally);
    const uint64_t b = tally_total(&((const Rank *)second)->tally);
    return a != b ? (a < b) - (a > b) : by_name(first, second);
}

static Rank rank_of(const Entry *opening, const Tally *tally, bool by_family)
{
    Rank rank = {.name = span_of(""), .tally = *tally};
    if (opening != NULL) {
        const char *title = opening->title;
        rank.name = (Span){title, by_family ? strcspn(title, ":") : strlen(title)};
        span_copy(span_of(opening->eco), rank.eco, sizeof rank.eco);
    }
    return rank;
}

/* The codes arrive in rising order. */
static void widen_range(char *range, const char *eco)
{
    if (*range == '\0') {
        memcpy(range, eco, ECO_LENGTH + 1);
    } else if (strcmp(range, eco) != 0) {
        range[ECO_LENGTH] = '-';
        memcpy(range + ECO_LENGTH + 1, eco, ECO_LENGTH + 1);
    }
}

static size_t merge(Rank *ranks, size_t count, bool by_family)
{
    size_t merged = 0;
    for (size_t i = 0; i < count; i++) {
        Rank *last = merged > 0 ? &ranks[merged - 1] : NULL;
        if (last != NULL && compare_spans(last->name, ranks[i].name) == 0 &&
            (by_family || strcmp(last->eco, ranks[i].eco) == 0)) {
            tally_add(&last->tally, &ranks[i].tally);
            widen_range(last->eco, ranks[i].eco);
        } else {
            ranks[merged++] = ranks[i];
        }
    }
    return merged;
}

size_t ranking_make(const Book *book, const Tally *tallies, bool by_family, Rank *ranks)
{
    size_t count = 0;
    for (size_t i = 0; i <= book_openings(book)->count; i++) {
        if (tally_total(&tallies[i]) > 0) {
            ranks[count++] = rank_of(book_opening(book, (int)i - 1), &tallies[i], by_family);
        }
    }
    qsort(ranks, count, sizeof *ranks, by_name);
    count = merge(ranks, count, by_family);
    qsort(ranks, count, sizeof *ranks, by_frequency);
    return count;
}

void wrap_last_column(Buffer *out, const Buffer *text, size_t indent, size_t columns)
{
    const size_t room = columns >= indent + NARROWEST_COLUMN ? columns - indent : SIZE_MAX;
    out->failed = out->failed || text->failed;
    for (const char *rest = buffer_text(text);; buffer_repeat(out, " ", indent)) {
        rest = utf8_add_line(out, rest, room);
        buffer_end_line(out);
        if (*rest == '\0') {
            return;
        }
    }
}

void table_write_header(Session *session, bool has_moves, View view)
{
    Buffer *out = &session->out;
    if (session->format == FORMAT_CSV) {
        buffer_printf(out, "%seco,name,games,white,draw,black\n", has_moves ? "move," : "");
    } else if (session->format == FORMAT_TEXT) {
        buffer_printf(out, "%-*s%8s %s  %-*s  OPENING\n", has_moves ? MOVE_WIDTH : 0,
                      has_moves ? "MOVE" : "", "GAMES",
                      view == VIEW_NEUTRAL ? "WHITE+ DRAW= BLACK-" : "  WIN+ DRAW=  LOSS-",
                      BAR_WIDTH - 1, "");
    }
}

static int share(uint64_t part, uint64_t whole, int scale)
{
    return (int)((2 * part * (uint64_t)scale + whole) / (2 * whole));
}

static void write_bar_part(Session *session, const char *style, char sign, int width)
{
    char part[BAR_WIDTH + 1] = {0};
    memset(part, sign, (size_t)width);
    color_add(&session->out, session->program->color && width > 0, style, part);
}

static void write_results(Session *session, const Tally *tally, View view)
{
    const uint64_t all = tally_finished(tally);
    if (all == 0) {
        buffer_printf(&session->out, "%7s%6s%7s %*s", "-", "-", "-", BAR_WIDTH, "");
        return;
    }
    const uint64_t wins = tally->games[view == VIEW_BLACK ? RESULT_BLACK : RESULT_WHITE];
    const uint64_t draws = tally->games[RESULT_DRAW];
    buffer_printf(&session->out, "%6d%%%5d%%%6d%% ", share(wins, all, 100), share(draws, all, 100),
                  share(all - wins - draws, all, 100));
    /* Rounding the two joints, and not the three parts, keeps every bar the same length. */
    const int wins_end = share(wins, all, BAR_WIDTH);
    const int draws_end = share(wins + draws, all, BAR_WIDTH);
    write_bar_part(session, COLOR_GREEN, '+', wins_end);
    write_bar_part(session, COLOR_DIM, '=', draws_end - wins_end);
    write_bar_part(session, COLOR_RED, '-', BAR_WIDTH - draws_end);
}

static void write_text(Session *session, const Row *row, View view)
{
    Buffer *out = &session->out;
    const int move_width = row->move != NULL ? MOVE_WIDTH : 0;
    buffer_printf(out, "%-*s%8" PRIu64, move_width, row->move != NULL ? row->move : "",
                  tally_total(&row->tally));
    write_results(session, &row->tally, view);
    buffer_add(out, "  ");
    Buffer name = {0};
    buffer_printf(&name, "%s%s", row->eco, *row->eco != '\0' ? " " : "");
    escape_terminal(&name, *row->name == '\0' && row->move == NULL ? "(no opening)" : row->name);
    wrap_last_column(out, &name, FIGURES_WIDTH + (size_t)move_width, session->columns);
    buffer_free(&name);
}

static void write_csv(Buffer *out, const Row *row)
{
    const uint64_t *games = row->tally.games;
    if (row->move != NULL) {
        escape_csv(out, row->move);
        buffer_add_char(out, ',');
    }
    buffer_printf(out, "%s,", row->eco);
    escape_csv(out, row->name);
    buffer_printf(out, ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 "\n",
                  tally_total(&row->tally), games[RESULT_WHITE], games[RESULT_DRAW],
                  games[RESULT_BLACK]);
}

static void write_json(Buffer *out, const Row *row)
{
    const uint64_t *games = row->tally.games;
    buffer_add_char(out, '{');
    if (row->move != NULL) {
        buffer_printf(out, "\"move\":\"%s\",", row->move);
    }
    buffer_printf(out, "\"eco\":\"%s\",\"name\":", row->eco);
    escape_json(out, row->name);
    buffer_printf(out, ",\"games\":%" PRIu64 ",\"white\":%" PRIu64, tally_total(&row->tally),
                  games[RESULT_WHITE]);
    buffer_printf(out, ",\"draw\":%" PRIu64 ",\"black\":%" PRIu64 "}\n", games[RESULT_DRAW],
                  games[RESULT_BLACK]);
}

void table_write_row(Session *session, const Row *row, View view)
{
    if (session->format == FORMAT_CSV) {
        write_csv(&session->out, row);
    } else if (session->format == FORMAT_JSON) {
        write_json(&session->out, row);
    } else {
        write_text(session, row, view);
    }
}
