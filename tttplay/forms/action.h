/* What the user can do. A key, a menu item and a click each stand for one of these. */
#ifndef TTTPLAY_FORMS_ACTION_H
#define TTTPLAY_FORMS_ACTION_H

typedef enum {
    DO_NOTHING,
    DO_NEW_GAME,
    DO_SHOW_SCORES,
    DO_EXIT,
    DO_SHOW_HELP,
    DO_SHOW_ABOUT,
    DO_OPEN_MENU, /* value: the menu */
    DO_GO_BACK,   /* closes what is in front: a menu, a question or a form */
    DO_POINT,     /* value: the slot for the cursor */
    DO_PLAY,      /* value: the slot */
    DO_SET_LEVEL, /* value: the level */
    DO_HINT,
    DO_SELECT, /* value: the row of the list in front */
    DO_SCROLL, /* value: how many rows further down that list */
    DO_ASK_TO_CLEAR,
    DO_CLEAR,
    DO_SWAP_ANSWER, /* moves the focus between Yes and No */
} Verb;

#endif
