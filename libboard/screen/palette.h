/* Text is written in an ink on a paper. This is how each looks, in 256 colours, in 8 or in none. */
#ifndef BOARD_SCREEN_PALETTE_H
#define BOARD_SCREEN_PALETTE_H

#include <stdbool.h>

/* Every ink but the first two is bold as well. */
typedef enum {
    INK_PLAIN,
    INK_FAINT,
    INK_BOLD,
    INK_GOOD,
    INK_BAD,
    INK_ACCENT,
    INK_CYAN,
    INK_BLUE,
    INK_ORANGE,
    INK_GREEN,
    INK_PINK,
    INK_RED,
    INK_YELLOW,
} Ink;

/* The first three are dark, and show each ink. The rest are highlights: they bring the one ink that
 * is readable on them, and are reverse video where there is no colour. */
typedef enum {
    PAPER_DESK,
    PAPER_WINDOW,
    PAPER_CURSOR,
    PAPER_BAR,
    PAPER_CHOSEN,
    PAPER_WIN,
    PAPER_CREAM,
    PAPER_BLUE,
    PAPER_ORANGE,
    PAPER_GREEN,
    PAPER_PINK,
    PAPER_RED,
    PAPER_YELLOW,
} Paper;

enum { INK_COUNT = INK_YELLOW + 1, PAPER_COUNT = PAPER_YELLOW + 1 };

/* A colour by its number among xterm's 256, from 16 up, and among ANSI's 8. */
typedef struct {
    int of_256;
    int of_8;
} Shade;

typedef struct {
    Shade ink;
    Shade paper;
    bool is_highlight;
} Style;

Style palette_style(Ink ink, Paper paper);

/* The shade as 0xRRGGBB. */
int palette_rgb(Shade shade);

#endif
