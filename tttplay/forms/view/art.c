#include "forms/view/art.h"

#include "board/utf8.h"
#include "screen/widgets.h"

enum { TITLE_WORDS = 3, WORD_GAP = 4 };

/* The rows of a picture are equally wide, and end at the first NULL. */
typedef struct {
    const char *blocks[ART_MARK_HEIGHT + 1];
    const char *ascii[ART_MARK_HEIGHT + 1];
} Picture;

/* clang-format off */
static const Picture TITLE[TITLE_WORDS] = {
    {{"▄▄▄▄▄▄ ▄▄  ▄▄▄▄▄",
      "  ██   ██ ██    ",
      "  ██   ██ ▀█▄▄▄▄"},
     {"_____ ___   ___",
      "  |    |   /   ",
      "  |   _|_  \\___"}},
    {{"▄▄▄▄▄▄  ▄▄▄▄   ▄▄▄▄▄",
      "  ██   ██▄▄██ ██    ",
      "  ██   ██  ██ ▀█▄▄▄▄"},
     {"_____  ___    ___",
      "  |   /___\\  /   ",
      "  |   |   |  \\___"}},
    {{"▄▄▄▄▄▄  ▄▄▄▄  ▄▄▄▄▄▄",
      "  ██   ██  ██ ██▄▄  ",
      "  ██   ▀█▄▄█▀ ██▄▄▄▄"},
     {"_____  ___    ___",
      "  |   /   \\  |__ ",
      "  |   \\___/  |___"}},
};

static const Picture MARK_X = {
    {"▄▄     ▄▄",
     "▀██▄ ▄██▀",
     "  █████  ",
     "▄██▀ ▀██▄",
     "▀▀     ▀▀"},
    {"XX   XX",
     " XX XX ",
     "  XXX  ",
     " XX XX ",
     "XX   XX"},
};

static const Picture MARK_O = {
    {"  ▄▄▄▄▄  ",
     "▄██▀▀▀██▄",
     "██     ██",
     "▀██▄▄▄██▀",
     "  ▀▀▀▀▀  "},
    {" OOOOO ",
     "OO   OO",
     "OO   OO",
     "OO   OO",
     " OOOOO "},
};
/* clang-format on */

static const char *const *rows_of(const Canvas *canvas, const Picture *picture)
{
    return canvas->has_unicode ? picture->blocks : picture->ascii;
}

static int width_of(const Canvas *canvas, const Picture *picture)
{
    return (int)utf8_width(*rows_of(canvas, picture));
}

static void draw_picture(Canvas *canvas, Area area, Ink ink, const Picture *picture)
{
    const char *const *rows = rows_of(canvas, picture);
    for (int i = 0; rows[i] != NULL; i++) {
        canvas_text(canvas, area.row + i, area.column, ink, rows[i]);
    }
}

void art_draw_title(Canvas *canvas, Area area)
{
    static const Ink inks[TITLE_WORDS] = {INK_CYAN, INK_ACCENT, INK_PINK};
    int width = (TITLE_WORDS - 1) * WORD_GAP;
    for (int i = 0; i < TITLE_WORDS; i++) {
        width += width_of(canvas, &TITLE[i]);
    }
    Area word = widget_centred(area, ART_TITLE_HEIGHT, width);
    for (int i = 0; i < TITLE_WORDS; i++) {
        draw_picture(canvas, word, inks[i], &TITLE[i]);
        word.column += width_of(canvas, &TITLE[i]) + WORD_GAP;
    }
}

void art_draw_mark(Canvas *canvas, Area area, TttMark mark)
{
    const Picture *picture = mark == TTT_X ? &MARK_X : &MARK_O;
    draw_picture(canvas, widget_centred(area, ART_MARK_HEIGHT, width_of(canvas, picture)),
                 art_ink_of(mark), picture);
}

Ink art_ink_of(TttMark mark)
{
    return mark == TTT_X ? INK_CYAN : INK_PINK;
}
