/* What comes from the keyboard and the mouse. */
#ifndef TTTPLAY_FORMS_EVENT_H
#define TTTPLAY_FORMS_EVENT_H

#include "board/grid.h"

typedef enum {
    EVENT_NONE,   /* nothing to act on, though the window may have a new size */
    EVENT_CLOSED, /* Ctrl-C, a signal, or the terminal is gone */
    EVENT_CLICK,
    EVENT_CHARACTER,
    EVENT_CONTROL,
    EVENT_ALT,
    EVENT_ENTER,
    EVENT_ESCAPE,
    EVENT_TAB,
    EVENT_UP,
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
    char character; /* for EVENT_CHARACTER, EVENT_CONTROL and EVENT_ALT; a letter is a capital */
    Cell place;     /* for EVENT_CLICK */
} Event;

#endif
