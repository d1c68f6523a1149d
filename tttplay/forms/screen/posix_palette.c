#include "forms/screen/posix_palette.h"

#include <curses.h>

typedef struct {
    short of_256;
    short of_8;
} Shade;

static const Shade INKS[INK_COUNT] = {
    [INK_PLAIN] = {252, COLOR_WHITE}, [INK_FAINT] = {244, COLOR_WHITE},
    [INK_BOLD] = {231, COLOR_WHITE},  [INK_X] = {81, COLOR_CYAN},
    [INK_O] = {211, COLOR_MAGENTA},   [INK_GOOD] = {120, COLOR_GREEN},
    [INK_BAD] = {203, COLOR_RED},     [INK_ACCENT] = {221, COLOR_YELLOW},
};

static const Shade PAPERS[PAPER_COUNT] = {
    [PAPER_DESK] = {234, COLOR_BLACK},    [PAPER_WINDOW] = {236, COLOR_BLUE},
    [PAPER_CURSOR] = {238, COLOR_BLUE},   [PAPER_BAR] = {110, COLOR_CYAN},
    [PAPER_CHOSEN] = {221, COLOR_YELLOW}, [PAPER_WIN] = {120, COLOR_GREEN},
};

/* On light paper every ink is this dark one. Without colour, such paper is reverse video. */
static const Shade DARK_INK = {234, COLOR_BLACK};

static bool is_light(Paper paper)
{
    return paper == PAPER_BAR || paper == PAPER_CHOSEN || paper == PAPER_WIN;
}

/* Pair 0 is the terminal's own, and cannot be changed. */
static short pair_of(Ink ink, Paper paper)
{
    return (short)(1 + paper * INK_COUNT + ink);
}

static short color_of(Shade shade)
{
    return (short)(COLORS >= 256 ? shade.of_256 : shade.of_8);
}

bool palette_start(bool wants_color)
{
    if (!wants_color || !has_colors() || start_color() == ERR ||
        COLOR_PAIRS <= INK_COUNT * PAPER_COUNT) {
        return false;
    }
    for (Paper paper = PAPER_DESK; paper <= PAPER_WIN; paper++) {
        for (Ink ink = INK_PLAIN; ink <= INK_ACCENT; ink++) {
            const Shade shade = is_light(paper) ? DARK_INK : INKS[ink];
            init_pair(pair_of(ink, paper), color_of(shade), color_of(PAPERS[paper]));
        }
    }
    return true;
}

void palette_use(bool has_color, Ink ink, Paper paper)
{
    attr_t look = A_NORMAL;
    if (is_light(paper)) {
        look = has_color ? A_NORMAL : A_REVERSE;
    } else if (ink == INK_FAINT) {
        look = has_color && COLORS >= 256 ? A_NORMAL : A_DIM;
    } else if (ink != INK_PLAIN) {
        look = A_BOLD;
    }
    wattr_set(stdscr, look, (short)(has_color ? pair_of(ink, paper) : 0), NULL);
}
