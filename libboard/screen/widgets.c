#include "screen/widgets.h"

#include <string.h>

#include "board/escape.h"
#include "board/utf8.h"

/* A frame's line, and the space between that and the text. */
enum { MARGIN = 2 };

static int width_of(const char *text)
{
    return (int)utf8_width(text);
}

void list_select(List *list, int row)
{
    if (row >= list->count) {
        row = list->count - 1;
    }
    list->selected = row > 0 ? row : 0;
    if (list->selected < list->top) {
        list->top = list->selected;
    } else if (list->selected >= list->top + list->height) {
        list->top = list->selected - list->height + 1;
    }
}

Area widget_centred(Area outer, int height, int width)
{
    return (Area){outer.row + (outer.height - height) / 2, outer.column + (outer.width - width) / 2,
                  height, width};
}

static void draw_edge(Canvas *canvas, Area area, int row, Ink ink, const char *left,
                      const char *right)
{
    int column = canvas_text(canvas, row, area.column, ink, left);
    while (column < area.column + area.width - 1) {
        column = canvas_text(canvas, row, column, ink, "─");
    }
    canvas_text(canvas, row, column, ink, right);
}

Area widget_frame(Canvas *canvas, Area area, Ink ink, const char *title)
{
    const int bottom = area.row + area.height - 1;
    draw_edge(canvas, area, area.row, ink, "╭", "╮");
    for (int row = area.row + 1; row < bottom; row++) {
        canvas_text(canvas, row, area.column, ink, "│");
        canvas_text(canvas, row, area.column + area.width - 1, ink, "│");
    }
    draw_edge(canvas, area, bottom, ink, "╰", "╯");
    if (*title != '\0') {
        int column = canvas_text(canvas, area.row, area.column + MARGIN, ink, " ");
        column = canvas_text(canvas, area.row, column, INK_BOLD, title);
        canvas_text(canvas, area.row, column, ink, " ");
    }
    return widget_centred(area, area.height - 2, area.width - 2 * MARGIN);
}

Area widget_window(Canvas *canvas, Area area, const char *title)
{
    canvas_fade(canvas, NO_ACTION);
    canvas_fill(canvas, area, PAPER_WINDOW, NO_ACTION);
    return widget_frame(canvas, area, INK_ACCENT, title);
}

void widget_rule(Canvas *canvas, Area inside, int row)
{
    const Area frame = widget_centred(inside, inside.height, inside.width + 2 * MARGIN);
    draw_edge(canvas, frame, inside.row + row, INK_ACCENT, "├", "┤");
}

void widget_heading(Canvas *canvas, Area area, int row, Ink ink, const char *text)
{
    canvas_text(canvas, area.row + row, widget_centred(area, 1, width_of(text)).column, ink, text);
}

void widget_label(Canvas *canvas, int row, int column, int width, Ink ink, const char *text)
{
    Buffer safe = {0};
    escape_column(&safe, text, (size_t)width);
    canvas_text(canvas, row, column, ink, buffer_text(&safe));
    buffer_free(&safe);
}

int widget_paragraph(Canvas *canvas, Area area, Ink ink, const char *text)
{
    /* The text's own line ends count as spaces. */
    Buffer flowed = {0};
    for (; *text != '\0'; text++) {
        buffer_add_bytes(&flowed, *text == '\n' ? " " : text, 1);
    }
    Buffer line = {0};
    const char *rest = buffer_text(&flowed);
    int rows = 0;
    for (; rows < area.height; rows++) {
        rest += strspn(rest, " ");
        if (*rest == '\0') {
            break;
        }
        buffer_truncate(&line, 0);
        rest = utf8_add_line(&line, rest, (size_t)area.width);
        widget_label(canvas, area.row + rows, area.column, area.width, ink, buffer_text(&line));
    }
    buffer_free(&line);
    buffer_free(&flowed);
    return rows;
}

int widget_button(Canvas *canvas, int row, int column, const char *label, bool has_focus,
                  Action action)
{
    const Area area = {row, column, 1, width_of(label) + width_of("[  ]")};
    canvas_fill(canvas, area, has_focus ? PAPER_CHOSEN : PAPER_CURSOR, action);
    column = canvas_text(canvas, row, column, INK_PLAIN, has_focus ? "[>" : "[ ");
    column = canvas_text(canvas, row, column, INK_BOLD, label);
    return canvas_text(canvas, row, column, INK_PLAIN, has_focus ? "<]" : " ]");
}

void widget_close_button(Canvas *canvas, Area inside, bool has_focus, Action close)
{
    const int column = inside.column + inside.width - width_of("[ Close ]");
    widget_button(canvas, inside.row + inside.height - 1, column, "Close", has_focus, close);
}

void widget_question(Canvas *canvas, Area area, bool is_on_yes, Action yes, Action no)
{
    const int row = area.row + area.height - 1;
    int column = widget_centred(area, 1, width_of("[ Yes ]   [ No ]")).column;
    column = widget_button(canvas, row, column, "Yes", is_on_yes, yes);
    widget_button(canvas, row, column + 3, "No", !is_on_yes, no);
}

int widget_row(Canvas *canvas, Area line, bool is_selected, Action action)
{
    canvas_fill(canvas, line, is_selected ? PAPER_CHOSEN : PAPER_WINDOW, action);
    return canvas_text(canvas, line.row, line.column, INK_PLAIN, is_selected ? "► " : "  ");
}

void widget_scrollbar(Canvas *canvas, Area area, const List *list, int scroll)
{
    if (list->count <= list->height) {
        return;
    }
    const int last = list->height - 1;
    const int thumb = 1 + list->selected * (last - 2) / (list->count - 1);
    for (int i = 0; i <= last; i++) {
        const Area spot = {area.row + i, area.column + area.width - 1, 1, 1};
        const bool is_arrow = i == 0 || i == last;
        const int distance = is_arrow ? 1 : list->height;
        Action action = {scroll, 0};
        if (i != thumb) {
            action.value = i < thumb ? -distance : distance;
        }
        canvas_fill(canvas, spot, PAPER_WINDOW, action);
        if (is_arrow) {
            canvas_text(canvas, spot.row, spot.column, INK_ACCENT, i == 0 ? "▲" : "▼");
        } else if (i == thumb) {
            canvas_text(canvas, spot.row, spot.column, INK_ACCENT, "█");
        } else {
            canvas_text(canvas, spot.row, spot.column, INK_FAINT, "░");
        }
    }
}
