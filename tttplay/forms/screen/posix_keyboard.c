#include "forms/screen/posix_keyboard.h"

#include <curses.h>
#include <signal.h>

#include "board/terminal.h"
#include "forms/screen/key_codes.h"

/* A signal that comes just before a wait does not end it, so no wait is long. */
enum { WAIT_MILLISECONDS = 250, ESCAPE_MILLISECONDS = 50 };

enum { CONTROL_C = 3, ESCAPE = 27 };

static const struct {
    int code;
    EventKind kind;
} NAMED_KEYS[] = {
    {KEY_UP, EVENT_UP},       {KEY_DOWN, EVENT_DOWN},     {KEY_LEFT, EVENT_LEFT},
    {KEY_RIGHT, EVENT_RIGHT}, {KEY_PPAGE, EVENT_PAGE_UP}, {KEY_NPAGE, EVENT_PAGE_DOWN},
    {KEY_HOME, EVENT_HOME},   {KEY_END, EVENT_END},       {KEY_ENTER, EVENT_ENTER},
    {KEY_F(1), EVENT_F1},     {KEY_F(10), EVENT_F10},
};

void keyboard_start(void)
{
    raw(); /* or else the terminal takes Ctrl+S for itself, and stops the output */
    noecho();
    keypad(stdscr, TRUE);
    set_escdelay(ESCAPE_MILLISECONDS);
    /* ncurses turns the mouse on and off, but its reports are read here. Of several that come
     * together, as a tap's press and release do, ncurses would lose the press. */
    mousemask(BUTTON1_PRESSED, NULL);
    keyok(KEY_MOUSE, FALSE);
}

static Event read_sequence(void)
{
    timeout(ESCAPE_MILLISECONDS);
    char sequence[32] = {0};
    size_t length = 0;
    int code = 0;
    while (length < sizeof sequence - 1 && !key_codes_is_whole(sequence) &&
           (code = getch()) != ERR) {
        sequence[length++] = (char)code;
    }
    return key_codes_sequence_event(sequence);
}

/* Escape is a key of its own, and also the start of Alt+letter and of sequences that ncurses does
 * not know. Those must be read to their end, or the digits in them would be played as moves. */
static Event read_after_escape(void)
{
    timeout(0);
    const int code = getch();
    if (code == '[' || code == 'O') {
        return read_sequence();
    }
    const Event alt = key_codes_alt_event(code);
    if (alt.kind == EVENT_ESCAPE && code != ERR) {
        ungetch(code);
    }
    return alt;
}

static Event translate(int code)
{
    for (size_t i = 0; i < sizeof NAMED_KEYS / sizeof *NAMED_KEYS; i++) {
        if (code == NAMED_KEYS[i].code) {
            return (Event){.kind = NAMED_KEYS[i].kind};
        }
    }
    if (code == ESCAPE) {
        return read_after_escape();
    }
    return key_codes_key_event(code == KEY_BACKSPACE ? '\b' : code);
}

Event keyboard_read(void)
{
    timeout(WAIT_MILLISECONDS);
    while (!terminal_was_interrupted() && terminal_is_attached(stdin)) {
        const int code = getch();
        if (code == CONTROL_C) {
            raise(SIGINT); /* as the terminal would have, outside raw mode */
        } else if (code != ERR) {
            return translate(code);
        }
    }
    return (Event){.kind = EVENT_CLOSED};
}
