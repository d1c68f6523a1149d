/* Stands in for screen.c in a build without curses. No screen opens, so little here is called. */

#include "screen/screen.h"

bool screen_check(Error *error)
{
    return error_set(error, "--ui was left out: this program was built without ncursesw or "
                            "PDCurses (on Debian, install libncurses-dev and build again)");
}

Screen *screen_open(bool wants_color, const char *alt_letters, Error *error)
{
    (void)wants_color;
    (void)alt_letters;
    screen_check(error);
    return NULL;
}

void screen_close(Screen *screen)
{
    (void)screen;
}

Canvas *screen_clear(Screen *screen, Error *error)
{
    (void)screen;
    screen_check(error);
    return NULL;
}

void screen_show(Screen *screen)
{
    (void)screen;
}

Event screen_wait(Screen *screen, int milliseconds)
{
    (void)screen;
    (void)milliseconds;
    return (Event){.kind = EVENT_CLOSED};
}
