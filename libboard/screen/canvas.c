#include "screen/canvas.h"

#include <assert.h>
#include <stdlib.h>

#include "board/array.h"
#include "board/utf8.h"

const Action NO_ACTION = {0};

void canvas_free(Canvas *canvas)
{
    free(canvas->spots);
    *canvas = (Canvas){0};
}

bool canvas_reset(Canvas *canvas, int height, int width)
{
    assert(height > 0 && width > 0);
    const size_t count = (size_t)height * (size_t)width;
    Spot *spots = array_grow(canvas->spots, &canvas->capacity, count, sizeof *spots);
    if (spots == NULL) {
        return false;
    }
    canvas->spots = spots;
    canvas->height = height;
    canvas->width = width;
    for (size_t i = 0; i < count; i++) {
        spots[i] = (Spot){.code = ' ', .style = palette_style(INK_PLAIN, PAPER_DESK)};
    }
    return true;
}

Area canvas_area(const Canvas *canvas)
{
    return (Area){0, 0, canvas->height, canvas->width};
}

Spot *canvas_spot(const Canvas *canvas, int row, int column)
{
    if (row < 0 || row >= canvas->height || column < 0 || column >= canvas->width) {
        return NULL;
    }
    return &canvas->spots[(size_t)row * (size_t)canvas->width + (size_t)column];
}

Action canvas_action_at(const Canvas *canvas, Cell place)
{
    const Spot *spot = canvas_spot(canvas, place.row, place.column);
    return spot != NULL ? spot->action : NO_ACTION;
}

void canvas_fill(Canvas *canvas, Area area, Paper paper, Action action)
{
    for (int row = area.row; row < area.row + area.height; row++) {
        for (int column = area.column; column < area.column + area.width; column++) {
            Spot *spot = canvas_spot(canvas, row, column);
            if (spot != NULL) {
                *spot = (Spot){' ', palette_style(INK_PLAIN, paper), paper, action};
            }
        }
    }
}

void canvas_fade(Canvas *canvas, Action action)
{
    for (int i = 0; i < canvas->height * canvas->width; i++) {
        Spot *spot = &canvas->spots[i];
        *spot = (Spot){spot->code, palette_style(INK_FAINT, PAPER_DESK), PAPER_DESK, action};
    }
}

static uint32_t ascii_for(uint32_t code)
{
    const char *fancy = "─│━┃╋╭╮╰╯├┤┌┐└┘▲▼►█░●★▀▄▌▐◄·✓•";
    const char *plain = "-|-|+++++++++++^v>#:**####<.v*";
    for (; *plain != '\0'; plain++) {
        if (utf8_next(&fancy) == code) {
            return (uint32_t)*plain;
        }
    }
    return '?';
}

int canvas_styled_text(Canvas *canvas, int row, int column, Style style, const char *text)
{
    while (*text != '\0') {
        const uint32_t code = utf8_next(&text);
        const bool can_show = code < 0x80 || canvas->has_unicode;
        /* An accent that is written on its own has no width, and so no spot. */
        for (size_t i = 0; i < utf8_code_width(code); i++) {
            const uint32_t part = i == 0 ? code : 0;
            Spot *spot = canvas_spot(canvas, row, column++);
            if (spot != NULL) {
                spot->code = can_show ? part : ascii_for(code);
                spot->style = style;
            }
        }
    }
    return column;
}

int canvas_text(Canvas *canvas, int row, int column, Ink ink, const char *text)
{
    const int end = canvas_styled_text(canvas, row, column, palette_style(ink, PAPER_DESK), text);
    for (; column < end; column++) {
        Spot *spot = canvas_spot(canvas, row, column);
        if (spot != NULL) {
            spot->style = palette_style(ink, spot->paper);
        }
    }
    return end;
}
