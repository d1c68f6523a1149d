#include "commands/table.h"

#include <inttypes.h>

#include "board/color.h"
#include "commands/wrap.h"

enum { BAR_WIDTH = 10, FIGURES_WIDTH = 41, MOVE_WIDTH = 8 };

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
