#include "view/look.h"

typedef struct {
    const char *strong;
    const char *soft;
} Styles;

/* The hues are near Okabe and Ito's for colour-blind readers, and differ in lightness too. */
static const Styles STYLES[PAINT_COUNT] = {
    [PAINT_BLUE] = {"1;38;5;231;48;5;25", "38;5;74;48;5;25"},
    [PAINT_ORANGE] = {"1;38;5;16;48;5;214", "38;5;130;48;5;214"},
    [PAINT_GREEN] = {"1;38;5;231;48;5;29", "38;5;79;48;5;29"},
    [PAINT_PINK] = {"1;38;5;16;48;5;175", "38;5;96;48;5;175"},
    [PAINT_RED] = {"1;38;5;231;48;5;124", "38;5;174;48;5;124"},
    [PAINT_YELLOW] = {"1;38;5;16;48;5;227", "38;5;136;48;5;227"},
};

const char *look_style(Paint paint)
{
    return STYLES[paint].strong;
}

const char *look_soft_style(Paint paint)
{
    return STYLES[paint].soft;
}
