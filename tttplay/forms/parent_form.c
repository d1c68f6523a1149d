/* The Parent form: the menu bar, the bar of keys, and the child forms between the two. */

#include <stdio.h>
#include <string.h>

#include "forms/view.h"

enum {
    ABOVE_STAGE = 1 + TITLE_HEIGHT + 1, /* the menu bar, the title and a gap */
    MIN_HEIGHT = ABOVE_STAGE + STAGE_HEIGHT + 1,
    MENU_TITLE_WIDTH = 6,
    MENU_WIDTH = 32,
};

static int column_of_menu(int menu)
{
    return 1 + menu * (MENU_TITLE_WIDTH + 1);
}

static void draw_menu_bar(Canvas *canvas, const App *app)
{
    const Area bar = {0, 0, 1, canvas->width};
    canvas_fill(canvas, bar, PAPER_BAR, app->is_menu_open ? ACTION_GO_BACK : ACTION_NONE);
    for (int menu = 0; menu < MENU_COUNT; menu++) {
        const Area area = {0, column_of_menu(menu), 1, MENU_TITLE_WIDTH};
        const Action open = {DO_OPEN_MENU, menu};
        if (app->is_menu_open && menu == app->menu) {
            canvas_fill(canvas, area, PAPER_CHOSEN, ACTION_GO_BACK);
        } else {
            canvas_fill(canvas, area, PAPER_BAR, open);
        }
        widget_heading(canvas, area, 0, INK_PLAIN, menu_at(menu)->title);
    }
    const char *name = "Tic Tac Toe";
    canvas_text(canvas, 0, canvas->width - 2 - (int)strlen(name), INK_BOLD, name);
}

static void draw_open_menu(Canvas *canvas, const App *app)
{
    const Menu *menu = menu_at(app->menu);
    const Area area = {1, column_of_menu(app->menu), menu->item_count + 2, MENU_WIDTH};
    canvas_fade(canvas, ACTION_GO_BACK);
    canvas_fill(canvas, area, PAPER_WINDOW, ACTION_NONE);
    const Area inside = widget_frame(canvas, area, INK_ACCENT, "");
    for (int i = 0; i < menu->item_count; i++) {
        const MenuItem *item = &menu->items[i];
        const Area line = {inside.row + i, inside.column, 1, inside.width};
        const Action choose = {(int)item->verb, 0};
        const int column = widget_row(canvas, line, i == app->items.selected, choose);
        char text[MENU_WIDTH];
        snprintf(text, sizeof text, "%-19sCtrl+%c", item->label, item->shortcut);
        canvas_text(canvas, line.row, column, INK_PLAIN, text);
    }
}

static const char *keys_in_front(const App *app)
{
    if (app->is_menu_open) {
        return "Arrows Move   Enter Choose   Esc Close";
    }
    if (app->clear.is_open) {
        return "Y Yes   N No   Arrows Move   Enter Choose   Esc Cancel";
    }
    switch (app->form) {
    case FORM_HELP:
        return "Up/Down Choose a question   PgUp/PgDn Scroll   Esc Back to the board";
    case FORM_SCORES:
        return "Up/Down Scroll   C Clear   Esc Back to the board";
    case FORM_ABOUT:
        return "Esc Back to the board";
    case FORM_BOARD:
        break;
    }
    if (app->new_game.is_open) {
        return "Y Yes   N No   L Level   F10 Menu   Ctrl+S Scores   Ctrl+X Exit";
    }
    if (match_is_over(&app->match)) {
        return "Ctrl+N New Game   L Level   F10 Menu   Ctrl+S Scores   Ctrl+X Exit";
    }
    return "1-9 Play   H Hint   L Level   F10 Menu   Ctrl+H Help   Ctrl+X Exit";
}

static void draw_key_bar(Canvas *canvas, const App *app)
{
    const Area bar = {canvas->height - 1, 0, 1, canvas->width};
    canvas_fill(canvas, bar, PAPER_BAR, ACTION_NONE);
    canvas_text(canvas, bar.row, 2, INK_PLAIN, keys_in_front(app));
}

static void draw_too_small(Canvas *canvas, Area window)
{
    char text[128];
    snprintf(text, sizeof text, "Make it at least %dx%d (it is %dx%d), or press Ctrl+X to exit.",
             STAGE_WIDTH, MIN_HEIGHT, window.width, window.height);
    window.row += widget_paragraph(canvas, window, INK_BAD, "Window too small.");
    widget_paragraph(canvas, window, INK_PLAIN, text);
}

bool parent_form_fits(const Canvas *canvas)
{
    return canvas->height >= MIN_HEIGHT && canvas->width >= STAGE_WIDTH;
}

void parent_form_draw(Canvas *canvas, const App *app)
{
    const Area window = canvas_area(canvas);
    if (!parent_form_fits(canvas)) {
        draw_too_small(canvas, window);
        return;
    }
    Area stage = widget_centred(window, MIN_HEIGHT, STAGE_WIDTH);
    stage.row += ABOVE_STAGE;
    stage.height = STAGE_HEIGHT;

    board_form_draw(canvas, stage, app);
    if (app->form == FORM_HELP) {
        help_form_draw(canvas, stage, app);
    } else if (app->form == FORM_ABOUT) {
        about_form_draw(canvas, stage);
    } else if (app->form == FORM_SCORES) {
        scores_form_draw(canvas, stage, app);
    }
    if (app->is_menu_open) {
        draw_open_menu(canvas, app);
    }
    draw_menu_bar(canvas, app);
    draw_key_bar(canvas, app);
}
