/* The Help form: a scrolling list of questions, and the answer to the chosen one. */

#include "forms/topics.h"
#include "forms/view/children.h"
#include "screen/widgets.h"

static void draw_questions(Canvas *canvas, Area inside, const List *list)
{
    for (int i = 0; i < list->height && list->top + i < list->count; i++) {
        const int index = list->top + i;
        const Area line = {inside.row + i, inside.column, 1, inside.width - 2};
        const int column =
            widget_row(canvas, line, index == list->selected, (Action){DO_SELECT, index});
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
    widget_close_button(canvas, inside, false, (Action){DO_GO_BACK, 0});
}
