/* The Parent form's menus. */
#ifndef TTTPLAY_FORMS_MENU_H
#define TTTPLAY_FORMS_MENU_H

#include "forms/action.h"

enum { MENU_FILE, MENU_HELP, MENU_COUNT };
enum { MENU_MAX_ITEMS = 3 };

typedef struct {
    const char *label;
    char shortcut; /* the capital letter that goes with Ctrl */
    Verb verb;
} MenuItem;

typedef struct {
    const char *title;
    int item_count;
    MenuItem items[MENU_MAX_ITEMS];
} Menu;

const Menu *menu_at(int index);

/* What Ctrl and this capital letter do, which may be DO_NOTHING. */
Verb menu_shortcut(int letter);

#endif
