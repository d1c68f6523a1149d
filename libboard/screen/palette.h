/* How text looks, in 256 colours, in 8 or in none. */
#ifndef BOARD_SCREEN_PALETTE_H
#define BOARD_SCREEN_PALETTE_H

typedef enum {
    ANSI_BLACK,
    ANSI_RED,
    ANSI_GREEN,
    ANSI_YELLOW,
    ANSI_BLUE,
    ANSI_MAGENTA,
    ANSI_CYAN,
    ANSI_WHITE,
} AnsiColor;

/* A colour by its number among xterm's 256, from 16 up, and its stand-in where there are only 8. */
typedef struct {
    int of_256;
    AnsiColor of_8;
} Shade;

/* The last two do the work of colours that a terminal lacks, and show only there. */
enum {
    STYLE_BOLD = 1,
    STYLE_UNDERLINE = 2,
    STYLE_DIM = 4,     /* without 256 colours */
    STYLE_REVERSE = 8, /* without any */
};

typedef struct {
    Shade ink;
    Shade paper;
    unsigned flags;
} Style;

/* The styles that the widgets and both programs share: an ink on a paper. On the last three papers
 * every ink is dark, so that it can be read. */
typedef enum {
    INK_PLAIN,
    INK_FAINT,
    INK_BOLD,
    INK_GOOD,
    INK_BAD,
    INK_ACCENT,
    INK_CYAN,
    INK_PINK
} Ink;
typedef enum { PAPER_DESK, PAPER_WINDOW, PAPER_CURSOR, PAPER_BAR, PAPER_CHOSEN, PAPER_WIN } Paper;

Style palette_style(Ink ink, Paper paper);

/* The shade as 0xRRGGBB. */
int palette_rgb(Shade shade);

#endif
