#include "screen/palette.h"

static const Shade INKS[] = {
    [INK_PLAIN] = {252, ANSI_WHITE}, [INK_FAINT] = {244, ANSI_WHITE},
    [INK_BOLD] = {231, ANSI_WHITE},  [INK_GOOD] = {120, ANSI_GREEN},
    [INK_BAD] = {203, ANSI_RED},     [INK_ACCENT] = {221, ANSI_YELLOW},
    [INK_CYAN] = {81, ANSI_CYAN},    [INK_PINK] = {211, ANSI_MAGENTA},
};

static const Shade PAPERS[] = {
    [PAPER_DESK] = {234, ANSI_BLACK},    [PAPER_WINDOW] = {236, ANSI_BLUE},
    [PAPER_CURSOR] = {238, ANSI_BLUE},   [PAPER_BAR] = {110, ANSI_CYAN},
    [PAPER_CHOSEN] = {221, ANSI_YELLOW}, [PAPER_WIN] = {120, ANSI_GREEN},
};

Style palette_style(Ink ink, Paper paper)
{
    if (paper >= PAPER_BAR) {
        return (Style){PAPERS[PAPER_DESK], PAPERS[paper], STYLE_REVERSE};
    }
    const unsigned weight = ink == INK_FAINT ? STYLE_DIM : STYLE_BOLD;
    return (Style){INKS[ink], PAPERS[paper], ink == INK_PLAIN ? 0 : weight};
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
