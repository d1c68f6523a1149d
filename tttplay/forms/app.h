/* The state of all five forms, and what each action does to it. No terminal is involved. */
#ifndef TTTPLAY_FORMS_APP_H
#define TTTPLAY_FORMS_APP_H

#include "forms/match.h"
#include "screen/widgets.h"

/* What the user can do, as the verb of an Action. A key, a menu item and a click each give one. */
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

/* The actions that several forms give. */
static const Action ACTION_NONE = {DO_NOTHING, 0};
static const Action ACTION_GO_BACK = {DO_GO_BACK, 0};

/* The Parent form's menus. */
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

/* A topic of the Help form. In topics.txt it is a paragraph, whose first line is the question. */
typedef struct {
    char question[80];
    char answer[512];
} Topic;

int topics_count(void);

/* The index must be less than topics_count(). */
Topic topics_at(int index);

enum { APP_TOPICS_IN_SIGHT = 7, APP_SCORES_IN_SIGHT = 10 };

/* The child forms. The Board stays open behind the others. */
typedef enum { FORM_BOARD, FORM_HELP, FORM_ABOUT, FORM_SCORES } Form;

/* What the Board has to say during a game, besides whose move it is. */
typedef enum { NOTICE_NONE, NOTICE_TAKEN, NOTICE_HINT, NOTICE_SCORES_UNREADABLE } Notice;

typedef struct {
    bool is_open;
    bool is_on_yes;
} Question;

/* A plain value: it owns nothing. */
typedef struct {
    Match match;
    bool has_exited;
    Form form; /* the one in front */
    bool is_menu_open;
    int menu;
    List items;
    int cursor; /* a slot */
    Notice notice;
    Question new_game;
    List topics;
    List scores;
    Question clear;
} App;

/* Opens on the Board, and loads the match's scorebook. */
App app_start(Match match);

void app_perform(App *app, Action action);

#endif
