/* The state of all five forms, and what each action does to it. No terminal is involved. */
#ifndef TTTPLAY_FORMS_APP_H
#define TTTPLAY_FORMS_APP_H

#include "forms/action.h"
#include "forms/match.h"
#include "screen/widgets.h"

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
