#include "forms/controller.h"

#include "forms/view.h"

static bool is_press(Event key)
{
    return key.kind == EVENT_ENTER || event_is_character(key, ' ');
}

static bool is_sideways(Event key)
{
    return key.kind == EVENT_LEFT || key.kind == EVENT_RIGHT || key.kind == EVENT_TAB;
}

/* The keys that work whatever is in front. */
static Action in_parent(const App *app, Event key)
{
    /* Many terminals send the same byte for Backspace and Ctrl+H. */
    if (key.kind == EVENT_CONTROL || key.kind == EVENT_BACKSPACE) {
        const int letter = key.kind == EVENT_CONTROL ? (int)key.character : 'H';
        return (Action){(int)menu_shortcut(letter), 0};
    }
    if (key.kind == EVENT_F10 || event_is_character(key, 'M')) {
        const Action open = {DO_OPEN_MENU, MENU_FILE};
        return app->is_menu_open ? ACTION_GO_BACK : open;
    }
    if (key.kind == EVENT_F1 || event_is_character(key, '?')) {
        return (Action){DO_SHOW_HELP, 0};
    }
    for (int menu = 0; menu < MENU_COUNT && key.kind == EVENT_ALT; menu++) {
        if ((char)key.character == menu_at(menu)->title[0]) {
            return (Action){DO_OPEN_MENU, menu};
        }
    }
    return key.kind == EVENT_ESCAPE ? ACTION_GO_BACK : ACTION_NONE;
}

static Action in_list(const List *list, Event key)
{
    switch (key.kind) {
    case EVENT_UP:
        return (Action){DO_SCROLL, -1};
    case EVENT_DOWN:
        return (Action){DO_SCROLL, 1};
    case EVENT_PAGE_UP:
        return (Action){DO_SCROLL, -list->height};
    case EVENT_PAGE_DOWN:
        return (Action){DO_SCROLL, list->height};
    case EVENT_HOME:
        return (Action){DO_SELECT, 0};
    case EVENT_END:
        return (Action){DO_SELECT, list->count - 1};
    default:
        return ACTION_NONE;
    }
}

static Action in_menu(const App *app, Event key)
{
    if (is_sideways(key)) {
        return (Action){DO_OPEN_MENU, app->menu == MENU_FILE ? MENU_HELP : MENU_FILE};
    }
    if (is_press(key)) {
        return (Action){(int)menu_at(app->menu)->items[app->items.selected].verb, 0};
    }
    return in_list(&app->items, key);
}

static Action in_question(Question question, Verb yes, Event key)
{
    if (event_is_character(key, 'Y') || (is_press(key) && question.is_on_yes)) {
        return (Action){(int)yes, 0};
    }
    if (event_is_character(key, 'N') || is_press(key)) {
        return ACTION_GO_BACK;
    }
    return (Action){is_sideways(key) ? DO_SWAP_ANSWER : DO_NOTHING, 0};
}

/* Any key but an arrow leaves the cursor where it is, and so does the edge of the board. */
static Action move_cursor(int slot, Event key)
{
    Cell cell = ttt_cell_of(slot);
    if (key.kind == EVENT_UP || key.kind == EVENT_DOWN) {
        cell.row += key.kind == EVENT_UP ? -1 : 1;
    } else if (key.kind == EVENT_LEFT || key.kind == EVENT_RIGHT) {
        cell.column += key.kind == EVENT_LEFT ? -1 : 1;
    }
    const bool is_on_board =
        cell.row >= 0 && cell.row < TTT_SIZE && cell.column >= 0 && cell.column < TTT_SIZE;
    if (!is_on_board || ttt_slot_at(cell) == slot) {
        return ACTION_NONE;
    }
    return (Action){DO_POINT, ttt_slot_at(cell)};
}

static Action in_board(const App *app, Event key)
{
    if (event_is_character(key, 'L')) {
        return (Action){DO_SET_LEVEL, ((int)app->match.level + 1) % LEVEL_COUNT};
    }
    if (app->new_game.is_open) {
        return in_question(app->new_game, DO_NEW_GAME, key);
    }
    if (event_is_character(key, 'H')) {
        return (Action){DO_HINT, 0};
    }
    if (key.kind == EVENT_CHARACTER && key.character >= '1' && key.character <= '9') {
        return (Action){DO_PLAY, (int)key.character - '0'};
    }
    return is_press(key) ? (Action){DO_PLAY, app->cursor} : move_cursor(app->cursor, key);
}

static Action in_scores(const App *app, Event key)
{
    if (app->clear.is_open) {
        return in_question(app->clear, DO_CLEAR, key);
    }
    if (event_is_character(key, 'C')) {
        return (Action){DO_ASK_TO_CLEAR, 0};
    }
    return is_press(key) ? ACTION_GO_BACK : in_list(&app->scores, key);
}

static Action key_action(const App *app, Event key)
{
    const Action action = in_parent(app, key);
    if (action.verb != DO_NOTHING) {
        return action;
    }
    if (app->is_menu_open) {
        return in_menu(app, key);
    }
    switch (app->form) {
    case FORM_BOARD:
        return in_board(app, key);
    case FORM_HELP:
        return in_list(&app->topics, key);
    case FORM_SCORES:
        return in_scores(app, key);
    case FORM_ABOUT:
        break;
    }
    return is_press(key) ? ACTION_GO_BACK : ACTION_NONE;
}

static Action action_for(const App *app, const Canvas *canvas, Event event)
{
    if (event.kind == EVENT_CLOSED) {
        return (Action){DO_EXIT, 0};
    }
    return event.kind == EVENT_CLICK ? canvas_action_at(canvas, event.place)
                                     : key_action(app, event);
}

void controller_handle(App *app, const Canvas *canvas, Event event)
{
    const Action action = action_for(app, canvas, event);
    /* Nobody should play a move, or clear the scores, on a form that they cannot see. */
    if (parent_form_fits(canvas) || action.verb == DO_EXIT) {
        app_perform(app, action);
    }
}
