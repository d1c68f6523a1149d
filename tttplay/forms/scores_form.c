/* The High Scores form: the table, or why there is none, and the question before clearing it. */

#include <stdio.h>

#include "board/text.h"
#include "board/utf8.h"
#include "forms/view.h"

enum { RANK_WIDTH = 7, NAME_WIDTH = 23, QUESTION_HEIGHT = 8, QUESTION_WIDTH = 48 };

static void draw_cells(Canvas *canvas, int row, int column, Ink ink, const char *rank,
                       const char *name, const char *rest)
{
    canvas_text(canvas, row, column, ink, rank);
    widget_label(canvas, row, column + RANK_WIDTH, NAME_WIDTH, ink, name);
    canvas_text(canvas, row, column + RANK_WIDTH + NAME_WIDTH + 1, ink, rest);
}

static void draw_row(Canvas *canvas, Area line, const App *app, int index)
{
    const Scorebook *book = app->match.book;
    const Score *score = &book->table.rows[index];
    char rank[16];
    char rest[64];
    snprintf(rank, sizeof rank, "%4d", index + 1);
    snprintf(rest, sizeof rest, "%-7s%10d%10d%10d", strategy_level_name(score->level),
             score->tally.wins, score->tally.losses, score->tally.ties);
    const Action choose = {DO_SELECT, index};
    const int column = widget_row(canvas, line, index == app->scores.selected, choose);
    const Ink ink = text_same(score->name, book->player) ? INK_ACCENT : INK_PLAIN;
    draw_cells(canvas, line.row, column, ink, rank, score->name, rest);
}

static void draw_table(Canvas *canvas, Area inside, const App *app)
{
    const List *list = &app->scores;
    draw_cells(canvas, inside.row, inside.column + 2, INK_BOLD, "Rank", "Name",
               "Level        Wins    Losses      Ties");
    widget_rule(canvas, inside, 1);
    const Area rows = {inside.row + 2, inside.column, list->height, inside.width};
    for (int i = 0; i < list->height && list->top + i < list->count; i++) {
        const Area line = {rows.row + i, rows.column, 1, rows.width - 1};
        draw_row(canvas, line, app, list->top + i);
    }
    widget_scrollbar(canvas, rows, list, DO_SCROLL);
    if (list->count == 0) {
        widget_heading(canvas, rows, rows.height / 2 - 1, INK_PLAIN,
                       "No high scores yet. Finish a game to be the first!");
    }
}

/* Of a path that is too long, the end says the most. */
static void draw_path(Canvas *canvas, Area inside, const char *path)
{
    const int row = inside.row + inside.height - 2;
    int column = inside.column;
    if (utf8_width(path) > (size_t)inside.width) {
        column = canvas_text(canvas, row, column, INK_FAINT, "..");
    }
    const int width = inside.column + inside.width - column;
    while (utf8_width(path) > (size_t)width) {
        utf8_next(&path);
    }
    widget_label(canvas, row, column, width, INK_FAINT, path);
}

static void draw_fault(Canvas *canvas, Area inside, const Error *fault)
{
    canvas_text(canvas, inside.row + 1, inside.column, INK_BAD, "Cannot use the high-score file");
    Buffer text = {0};
    if (fault->line > 0) {
        buffer_printf(&text, "line %zu: ", fault->line);
    }
    buffer_add(&text, fault->message);
    Area body = {inside.row + 3, inside.column, 4, inside.width};
    body.row += widget_paragraph(canvas, body, INK_BOLD, buffer_text(&text)) + 1;
    buffer_free(&text);
    widget_paragraph(canvas, body, INK_PLAIN,
                     "The file is left as it is. Mend it or move it away before you exit, and "
                     "the games that you play now will still be saved.");
}

static void draw_question(Canvas *canvas, Area stage, Question question)
{
    const Area window = widget_centred(stage, QUESTION_HEIGHT, QUESTION_WIDTH);
    const Area inside = widget_window(canvas, window, "Clear");
    widget_heading(canvas, inside, 1, INK_BOLD, "Clear the high scores of every player?");
    widget_heading(canvas, inside, 3, INK_PLAIN, "This cannot be undone.");
    const Action clear = {DO_CLEAR, 0};
    widget_question(canvas, inside, question.is_on_yes, clear, ACTION_GO_BACK);
}

void scores_form_draw(Canvas *canvas, Area stage, const App *app)
{
    const Scorebook *book = app->match.book;
    const Area inside = widget_window(canvas, stage, "High Scores");
    if (book->has_fault) {
        draw_fault(canvas, inside, &book->fault);
    } else {
        draw_table(canvas, inside, app);
        const Action ask = {DO_ASK_TO_CLEAR, 0};
        widget_button(canvas, inside.row + inside.height - 1, inside.column, "Clear", false, ask);
    }
    widget_rule(canvas, inside, inside.height - 3);
    draw_path(canvas, inside, book->path);
    widget_close_button(canvas, inside, true, ACTION_GO_BACK);
    if (app->clear.is_open) {
        draw_question(canvas, stage, app->clear);
    }
}
