#include "screen/palette.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

static const Shade INKS[INK_COUNT] = {
    [INK_PLAIN] = {252, WHITE},   [INK_FAINT] = {244, WHITE},  [INK_BOLD] = {231, WHITE},
    [INK_GOOD] = {120, GREEN},    [INK_BAD] = {203, RED},      [INK_ACCENT] = {221, YELLOW},
    [INK_CYAN] = {81, CYAN},      [INK_BLUE] = {75, CYAN},     [INK_ORANGE] = {214, YELLOW},
    [INK_GREEN] = {79, GREEN},    [INK_PINK] = {211, MAGENTA}, [INK_RED] = {203, RED},
    [INK_YELLOW] = {227, YELLOW},
};

/* From blue on, the hues are near Okabe and Ito's for colour-blind readers. */
static const Style PAPERS[PAPER_COUNT] = {
    [PAPER_DESK] = {.paper = {234, BLACK}},
    [PAPER_WINDOW] = {.paper = {236, BLUE}},
    [PAPER_CURSOR] = {.paper = {238, BLUE}},
    [PAPER_BAR] = {{234, BLACK}, {110, CYAN}, true},
    [PAPER_CHOSEN] = {{234, BLACK}, {221, YELLOW}, true},
    [PAPER_WIN] = {{234, BLACK}, {120, GREEN}, true},
    [PAPER_CREAM] = {{16, BLACK}, {230, WHITE}, true},
    [PAPER_BLUE] = {{231, WHITE}, {25, BLUE}, true},
    [PAPER_ORANGE] = {{16, BLACK}, {214, CYAN}, true},
    [PAPER_GREEN] = {{231, BLACK}, {29, GREEN}, true},
    [PAPER_PINK] = {{16, BLACK}, {175, MAGENTA}, true},
    [PAPER_RED] = {{231, WHITE}, {124, RED}, true},
    [PAPER_YELLOW] = {{16, BLACK}, {227, YELLOW}, true},
};

Style palette_style(Ink ink, Paper paper)
{
    Style style = PAPERS[paper];
    if (!style.is_highlight) {
        style.ink = INKS[ink];
    }
    return style;
}

/* xterm's colours from 16 are a cube of six levels each of red, green and blue. Then come greys. */
int palette_rgb(Shade shade)
{
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    if (shade.of_256 >= 232) {
        return (8 + 10 * (shade.of_256 - 232)) * 0x010101;
    }
    const int cube = shade.of_256 - 16;
    return levels[cube / 36] << 16 | levels[cube / 6 % 6] << 8 | levels[cube % 6];
}
