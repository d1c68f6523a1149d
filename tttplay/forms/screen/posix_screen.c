#include "forms/screen/screen.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>

#include "board/escape.h"
#include "board/terminal.h"
#include "board/text.h"
#include "forms/controller.h"
#include "forms/screen/posix_keyboard.h"
#include "forms/screen/posix_palette.h"
#include "forms/view/parent_form.h"

static void show(const Canvas *canvas, bool has_color)
{
    for (int row = 0; row < canvas->height; row++) {
        for (int column = 0; column < canvas->width; column++) {
            const Spot *spot = canvas_spot(canvas, row, column);
            const wchar_t character[] = {(wchar_t)spot->code, L'\0'};
            palette_use(has_color, spot->ink, spot->paper);
            mvaddwstr(row, column, character);
        }
    }
    refresh();
}

/* Every round draws it all afresh, and ncurses sends the terminal only what has changed. */
static bool run_loop(App *app, Canvas *canvas, bool has_color, Error *error)
{
    while (!app->has_exited) {
        if (!canvas_reset(canvas, LINES, COLS)) {
            return error_no_memory(error);
        }
        parent_form_draw(canvas, app);
        show(canvas, has_color);
        controller_handle(app, canvas, keyboard_read());
    }
    return true;
}

static bool refuse_terminal(Error *error)
{
    const char *type = getenv("TERM");
    return error_set(error, "--ui cannot draw on this terminal (TERM is '%s'); try TERM=xterm",
                     escape_excerpt(type != NULL ? type : "").text);
}

bool screen_check(Error *error)
{
    if (!terminal_is_attached(stdin) || !terminal_is_attached(stdout)) {
        return error_set(error, "--ui needs a terminal; leave it out to play through a pipe");
    }
    return terminal_is_capable(stdout) || refuse_terminal(error);
}

bool screen_run(App *app, bool wants_color, Error *error)
{
    setlocale(LC_CTYPE, "");
    Canvas canvas = {.has_unicode = text_same(nl_langinfo(CODESET), "UTF-8")};
    terminal_catch_interrupts(); /* first, or ncurses would exit on a signal without a save */
    SCREEN *screen = newterm(NULL, stdout, stdin);
    if (screen == NULL) {
        return refuse_terminal(error);
    }
    keyboard_start();
    curs_set(0);
    const bool has_run = run_loop(app, &canvas, palette_start(wants_color), error);
    endwin();
    delscreen(screen);
    canvas_free(&canvas);
    return has_run;
}
