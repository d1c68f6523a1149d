#include "view/look.h"

/* The hues follow Okabe and Ito's palette for colour-blind readers, and differ in lightness too. */
static const char *const STYLES[PAINT_COUNT] = {
    [PAINT_BLUE] = "38;5;231;48;5;25", [PAINT_ORANGE] = "38;5;16;48;5;214",
    [PAINT_GREEN] = "38;5;16;48;5;36", [PAINT_PINK] = "38;5;16;48;5;218",
    [PAINT_RED] = "38;5;231;48;5;124", [PAINT_YELLOW] = "38;5;16;48;5;227",
};

const char *look_style(Paint paint)
{
    return STYLES[paint];
}
