/* The About form. */

#include "forms/view/children.h"
#include "screen/widgets.h"

enum { ABOUT_HEIGHT = 15, ABOUT_WIDTH = 64, LABEL_WIDTH = 12 };

static const struct {
    const char *label;
    const char *value;
} FACTS[] = {
    {"Program", "Tic Tac Toe (tttplay)"},
    {"Version", BOARD_VERSION},
    {"Author", "The Classroom Board Games maintainers"},
    {"Publisher", "The Classroom Board Games project"},
    {"Licence", "MIT License"},
    {"Copyright", "(c) 2026 The Classroom Board Games maintainers"},
};

void about_form_draw(Canvas *canvas, Area stage)
{
    const Area window = widget_centred(stage, ABOUT_HEIGHT, ABOUT_WIDTH);
    const Area inside = widget_window(canvas, window, "About Tic Tac Toe");
    widget_heading(canvas, inside, 1, INK_ACCENT, "T I C   T A C   T O E");
    widget_heading(canvas, inside, 2, INK_PLAIN, "Three in a row, against the computer");
    int row = inside.row + 4;
    for (size_t i = 0; i < sizeof FACTS / sizeof *FACTS; i++, row++) {
        canvas_text(canvas, row, inside.column + 1, INK_BOLD, FACTS[i].label);
        canvas_text(canvas, row, inside.column + 1 + LABEL_WIDTH, INK_PLAIN, FACTS[i].value);
    }
    widget_close_button(canvas, inside, true, (Action){DO_GO_BACK, 0});
}
