#include "forms/app.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "topics_text.h"

enum { CENTRE_SLOT = 5 };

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

/* The start of the next paragraph, or the end of the text. */
static const char *skip_paragraph(const char *text)
{
    const char *gap = strstr(text, "\n\n");
    return gap != NULL ? gap + 2 : text + strlen(text);
}

int topics_count(void)
{
    int count = 0;
    for (const char *text = topics_text; *text != '\0'; text = skip_paragraph(text)) {
        count++;
    }
    return count;
}

Topic topics_at(int index)
{
    assert(index >= 0 && index < topics_count());
    const char *question = topics_text;
    for (int i = 0; i < index; i++) {
        question = skip_paragraph(question);
    }
    const char *answer = question + strcspn(question, "\n");
    Topic topic;
    snprintf(topic.question, sizeof topic.question, "%.*s", (int)(answer - question), question);
    snprintf(topic.answer, sizeof topic.answer, "%.*s", (int)(skip_paragraph(answer) - answer),
             answer);
    return topic;
}

App app_start(Match match)
{
    return (App){
        .match = match,
        .cursor = CENTRE_SLOT,
        .notice = scorebook_load(match.book) ? NOTICE_NONE : NOTICE_SCORES_UNREADABLE,
        .topics = {.count = topics_count(), .height = APP_TOPICS_IN_SIGHT},
    };
}

static void show_form(App *app, Form form)
{
    app->form = form;
    app->is_menu_open = false;
    app->clear.is_open = false;
}

static void new_game(App *app)
{
    show_form(app, FORM_BOARD);
    match_new_game(&app->match);
    app->cursor = CENTRE_SLOT;
    app->notice = NOTICE_NONE;
    app->new_game.is_open = false;
}

/* Shows the scorebook's table as it is now, open at the player's own row. */
static void list_scores(App *app)
{
    const Scorebook *book = app->match.book;
    const int count = book->has_fault ? 0 : (int)book->table.count;
    app->scores = (List){.count = count, .height = APP_SCORES_IN_SIGHT};
    const Score *own = table_find(&book->table, book->player, app->match.level);
    list_select(&app->scores, own != NULL ? (int)(own - book->table.rows) : 0);
    show_form(app, FORM_SCORES);
}

static void open_menu(App *app, int menu)
{
    app->is_menu_open = true;
    app->menu = menu;
    app->items = (List){.count = menu_at(menu)->item_count, .height = MENU_MAX_ITEMS};
}

static void go_back(App *app)
{
    if (app->is_menu_open) {
        app->is_menu_open = false;
    } else if (app->clear.is_open) {
        app->clear.is_open = false;
    } else if (app->form != FORM_BOARD) {
        app->form = FORM_BOARD;
    } else {
        app->new_game.is_open = false;
        app->notice = NOTICE_NONE;
    }
}

static void play(App *app, int slot)
{
    const Turn turn =
        match_is_over(&app->match) ? TURN_ENDED_GAME : match_choose(&app->match, slot);
    app->cursor = slot;
    app->notice = turn == TURN_REFUSED ? NOTICE_TAKEN : NOTICE_NONE;
    app->new_game = (Question){.is_open = turn == TURN_ENDED_GAME, .is_on_yes = true};
}

static void point(App *app, int slot)
{
    app->cursor = slot;
    if (app->notice == NOTICE_TAKEN) {
        app->notice = NOTICE_NONE;
    }
}

static void select_row(App *app, Action action)
{
    List *list = &app->items;
    if (!app->is_menu_open) {
        list = app->form == FORM_HELP ? &app->topics : &app->scores;
    }
    list_select(list, action.verb == DO_SCROLL ? list->selected + action.value : action.value);
}

static void swap_answer(App *app)
{
    Question *question = app->clear.is_open ? &app->clear : &app->new_game;
    question->is_on_yes = !question->is_on_yes;
}

/* The actions that belong to a child form. */
static void perform_in_child(App *app, Action action)
{
    switch (action.verb) {
    case DO_POINT:
        point(app, action.value);
        break;
    case DO_PLAY:
        play(app, action.value);
        break;
    case DO_SET_LEVEL:
        app->match.level = (Level)action.value;
        break;
    case DO_HINT:
        app->notice = match_is_over(&app->match) ? NOTICE_NONE : NOTICE_HINT;
        break;
    case DO_SELECT:
    case DO_SCROLL:
        select_row(app, action);
        break;
    case DO_ASK_TO_CLEAR:
        app->clear = (Question){.is_open = !app->match.book->has_fault, .is_on_yes = false};
        break;
    case DO_CLEAR:
        scorebook_clear(app->match.book);
        list_scores(app);
        break;
    case DO_SWAP_ANSWER:
        swap_answer(app);
        break;
    default:
        break;
    }
}

void app_perform(App *app, Action action)
{
    switch (action.verb) {
    case DO_NEW_GAME:
        new_game(app);
        break;
    case DO_SHOW_SCORES:
        scorebook_load(app->match.book);
        list_scores(app);
        break;
    case DO_EXIT:
        app->has_exited = true;
        break;
    case DO_SHOW_HELP:
        show_form(app, FORM_HELP);
        break;
    case DO_SHOW_ABOUT:
        show_form(app, FORM_ABOUT);
        break;
    case DO_OPEN_MENU:
        open_menu(app, action.value);
        break;
    case DO_GO_BACK:
        go_back(app);
        break;
    default:
        perform_in_child(app, action);
    }
}
