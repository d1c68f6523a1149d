#include "ui/controls.h"

#include <stdio.h>

#include "board/array.h"
#include "board/escape.h"
#include "board/utf8.h"

enum { BUTTON_GAP = 2, BUTTON_MARGINS = 6 };

Area area_rows(Area area, int first, int count)
{
    return (Area){area.row + first, area.column, count, area.width};
}

void field_set(Field *field, const char *text)
{
    snprintf(field->text, sizeof field->text, "%s", text);
    field->is_edited = false;
}

static void remove_last_character(char *text)
{
    const char *last = text;
    for (const char *cursor = text; *cursor != '\0'; utf8_next(&cursor)) {
        last = cursor;
    }
    text[last - text] = '\0';
}

void field_edit(Field *field, Event event, size_t size)
{
    if (event.kind == EVENT_BACKSPACE) {
        remove_last_character(field->text);
        field->is_edited = true;
    } else if (event.kind == EVENT_CHARACTER) {
        Buffer longer = {0};
        buffer_add(&longer, field->is_edited ? field->text : "");
        utf8_add(&longer, event.character);
        if (!longer.failed && longer.length < size) {
            field_set(field, longer.bytes);
            field->is_edited = true;
        }
        buffer_free(&longer);
    }
}

void field_draw(Canvas *canvas, Area line, const Field *field, bool has_focus, Action action)
{
    const char *shown = field->text;
    while ((int)utf8_width(shown) > line.width - 3) {
        utf8_next(&shown);
    }
    canvas_fill(canvas, line, has_focus ? PAPER_CHOSEN : PAPER_CURSOR, action);
    widget_label(canvas, line.row, line.column + 1, line.width - 1, INK_BOLD, shown);
    canvas_text(canvas, line.row, line.column + 1 + (int)utf8_width(shown), INK_BOLD,
                has_focus ? "_" : "");
}

void control_plate(Canvas *canvas, Area area, Style style, const char *text, Action action)
{
    canvas_fill(canvas, area, PAPER_DESK, action);
    for (int i = 0; i < area.height * area.width; i++) {
        canvas_styled_text(canvas, area.row + i / area.width, area.column + i % area.width, style,
                           " ");
    }
    const int width = int_smaller((int)utf8_width(text), area.width);
    const Area middle = widget_centred(area, 1, width);
    Buffer safe = {0};
    escape_column(&safe, text, (size_t)width);
    canvas_styled_text(canvas, middle.row, middle.column, style, buffer_text(&safe));
    buffer_free(&safe);
}

void control_buttons(Canvas *canvas, Area area, const char *const labels[], int focus, int verb)
{
    int width = -BUTTON_GAP;
    for (int i = 0; labels[i] != NULL; i++) {
        width += (int)utf8_width(labels[i]) + BUTTON_MARGINS + BUTTON_GAP;
    }
    Area button = widget_centred(area, area.height, width);
    for (int i = 0; labels[i] != NULL; i++) {
        char text[64];
        if (i == focus) {
            snprintf(text, sizeof text, "► %s ◄", labels[i]);
        } else {
            snprintf(text, sizeof text, canvas->has_color ? "  %s  " : "[ %s ]", labels[i]);
        }
        const Paper paper = i == focus ? PAPER_CHOSEN : PAPER_CURSOR;
        const Action action = {verb, i};
        button.width = (int)utf8_width(labels[i]) + BUTTON_MARGINS;
        control_plate(canvas, button, palette_style(INK_BOLD, paper), text, action);
        button.column += button.width + BUTTON_GAP;
    }
}
