/* The terminal, full screen: a canvas goes out, and events come in.
 *
 *     Screen *screen = screen_open(program->color, "", &error);
 *     while (is_running && (canvas = screen_clear(screen, &error)) != NULL) {
 *         draw(canvas, &state);
 *         screen_show(screen);
 *         handle(&state, canvas, screen_wait(screen, SCREEN_FOREVER));
 *     }
 *     screen_close(screen);
 *
 * Only screen.c knows curses. A build without it has no_screen.c instead, which never opens. */
#ifndef BOARD_SCREEN_SCREEN_H
#define BOARD_SCREEN_SCREEN_H

#include "board/error.h"
#include "board/text.h"
#include "screen/canvas.h"

typedef enum {
    EVENT_NONE,
    EVENT_CLOSED, /* Ctrl-C, a signal, or the terminal is gone: save and leave */
    EVENT_RESIZE,
    EVENT_TIMEOUT,
    EVENT_CLICK,
    EVENT_CHARACTER, /* from the number pad too */
    EVENT_CONTROL,
    EVENT_ALT,
    EVENT_ENTER,
    EVENT_ESCAPE,
    EVENT_TAB,
    EVENT_SHIFT_TAB,
    EVENT_BACKSPACE, /* and Ctrl+H, which many terminals cannot tell from it */
    EVENT_UP,        /* these two are also the mouse wheel */
    EVENT_DOWN,
    EVENT_LEFT,
    EVENT_RIGHT,
    EVENT_PAGE_UP,
    EVENT_PAGE_DOWN,
    EVENT_HOME,
    EVENT_END,
    EVENT_F1,
    EVENT_F10,
} EventKind;

typedef struct {
    EventKind kind;
    uint32_t character; /* in Unicode, as it was typed; with Ctrl or Alt, a capital letter */
    Cell place;         /* of a click, for canvas_action_at */
} Event;

/* Was this ASCII character typed, in either case? */
static inline bool event_is_character(Event event, char character)
{
    return event.kind == EVENT_CHARACTER && event.character < 0x80 &&
           text_upper((char)event.character) == text_upper(character);
}

typedef struct Screen Screen;

enum { SCREEN_FOREVER = -1 };

/* Is there a terminal, and curses to draw on it? Ask before any work that --ui would waste. */
bool screen_check(Error *error);

/* Takes over the terminal, or returns NULL with an error. From here on a signal is EVENT_CLOSED.
 * A terminal sends Alt+F as Escape and F, so only the capitals in `alt_letters` give EVENT_ALT. */
Screen *screen_open(bool wants_color, const char *alt_letters, Error *error);

/* Puts the terminal back as it was. Accepts NULL. */
void screen_close(Screen *screen);

/* The screen's own canvas, blank and as large as the window is now. NULL when memory runs out. */
Canvas *screen_clear(Screen *screen, Error *error);

/* Sends the terminal whatever has changed on that canvas. */
void screen_show(Screen *screen);

/* The next event, which is never EVENT_NONE, or else EVENT_TIMEOUT after so many milliseconds.
 * Ctrl-Z is no event: it suspends the program, and `fg` brings the picture back. */
Event screen_wait(Screen *screen, int milliseconds);

#endif
