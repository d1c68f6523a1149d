#include "forms/menu.h"

#include <assert.h>

static const Menu MENUS[MENU_COUNT] = {
    {"File",
     3,
     {{"New Game", 'N', DO_NEW_GAME},
      {"High Scores", 'S', DO_SHOW_SCORES},
      {"Exit", 'X', DO_EXIT}}},
    {"Help",
     2,
     {{"Interactive Help", 'H', DO_SHOW_HELP}, {"About Tic Tac Toe", 'A', DO_SHOW_ABOUT}}},
};

const Menu *menu_at(int index)
{
    assert(index >= 0 && index < MENU_COUNT);
    return &MENUS[index];
}

Verb menu_shortcut(int letter)
{
    for (const Menu *menu = MENUS; menu < MENUS + MENU_COUNT; menu++) {
        for (int i = 0; i < menu->item_count; i++) {
            if (menu->items[i].shortcut == letter) {
                return menu->items[i].verb;
            }
        }
    }
    return DO_NOTHING;
}
