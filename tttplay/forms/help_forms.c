/* The Help menu's two forms: a scrolling list of questions with the chosen answer, and About. */

#include "forms/view.h"

static void draw_questions(Canvas *canvas, Area inside, const List *list)
{
    for (int i = 0; i < list->height && list->top + i < list->count; i++) {
        const int index = list->top + i;
        const Area line = {inside.row + i, inside.column, 1, inside.width - 2};
        const Action choose = {DO_SELECT, index};
        const int column = widget_row(canvas, line, index == list->selected, choose);
        canvas_text(canvas, line.row, column, INK_PLAIN, topics_at(index).question);
    }
    widget_scrollbar(canvas, inside, list, DO_SCROLL);
}

void help_form_draw(Canvas *canvas, Area stage, const App *app)
{
    const Area inside = widget_window(canvas, stage, "Interactive Help");
    const List *list = &app->topics;
    draw_questions(canvas, inside, list);
    widget_rule(canvas, inside, list->height);

    const Topic topic = topics_at(list->selected);
    const int first_row = inside.row + list->height + 1;
    const int last_row = inside.row + inside.height - 1;
    canvas_text(canvas, first_row, inside.column, INK_ACCENT, topic.question);
    const Area answer = {first_row + 1, inside.column, last_row - first_row - 1, inside.width};
    widget_paragraph(canvas, answer, INK_PLAIN, topic.answer);
    widget_close_button(canvas, inside, false, ACTION_GO_BACK);
}

enum { ABOUT_HEIGHT = 15, ABOUT_WIDTH = 64, LABEL_WIDTH = 12 };

static const struct {
    const char *label;
    const char *value;
} FACTS[] = {
    {"Program", "Tic Tac Toe (tttplay)"},
    {"Version", BOARD_VERSION},
    {"Author", "The Classroom Board Games maintainers"},
    {"Publisher", "The Classroom Board Games project"},
    {"Licence", "MIT License"},
    {"Copyright", "(c) 2026 The Classroom Board Games maintainers"},
};

void about_form_draw(Canvas *canvas, Area stage)
{
    const Area window = widget_centred(stage, ABOUT_HEIGHT, ABOUT_WIDTH);
    const Area inside = widget_window(canvas, window, "About Tic Tac Toe");
    widget_heading(canvas, inside, 1, INK_ACCENT, "T I C   T A C   T O E");
    widget_heading(canvas, inside, 2, INK_PLAIN, "Three in a row, against the computer");
    int row = inside.row + 4;
    for (size_t i = 0; i < sizeof FACTS / sizeof *FACTS; i++, row++) {
        canvas_text(canvas, row, inside.column + 1, INK_BOLD, FACTS[i].label);
        canvas_text(canvas, row, inside.column + 1 + LABEL_WIDTH, INK_PLAIN, FACTS[i].value);
    }
    widget_close_button(canvas, inside, true, ACTION_GO_BACK);
}
