#include "ui/answers.h"

#include "board/file.h"

static void save(App *app, bool may_replace)
{
    Buffer meant = {0};
    file_typed_path(&meant, text_trim(app->file_name.text));
    const char *path = buffer_text(&meant);
    const size_t warnings_length = app->stored.warnings.length;
    Error error;
    app_open_page(app, PAGE_SAVE, 0);
    if (*path == '\0') {
        app_say(app, MOOD_REFUSAL, "Type a name for the file.");
    } else if (!may_replace && store_holds_another_game(&app->stored, path)) {
        app_open_page(app, PAGE_REPLACE, 1);
    } else if (store_save(&app->stored, path, &error)) {
        const bool is_backed_up = app->stored.warnings.length > warnings_length;
        app_say(app, MOOD_PLAIN, "Saved in %s%s", path,
                is_backed_up ? " (the old file is kept as a backup)" : "");
        app->page = PAGE_GAME;
    } else {
        app_say(app, MOOD_REFUSAL, "Not saved: %s.", error.message);
    }
    buffer_free(&meant);
}

static void quit(App *app)
{
    Buffer path = {0};
    Error ignored;
    app->has_exited = game_is_over(&app->stored.history->game) ||
                      store_put_away(&app->stored, &path, &ignored) != KEPT_NOWHERE;
    buffer_free(&path);
    app_open_page(app, PAGE_QUIT_UNSAVED, 1);
}

static void answer_last_page(App *app, int button)
{
    const Lineup lineup = app->stored.history->lineup;
    Error error;
    if (button == 1) {
        app_open_start(app, &lineup);
    } else if (button == 2 ||
               !app_deal(app, &app->stored.history->layout.printed, &lineup, &error)) {
        app->has_exited = true;
    }
}

const char *const *answers_labels(const App *app)
{
    static const char *const LABELS[][4] = {
        [PAGE_END] = {"Play again", "New game", "Quit"},
        [PAGE_HELP] = {"Close"},
        [PAGE_SAVE] = {"Save", "Cancel"},
        [PAGE_REPLACE] = {"Yes", "No"},
        [PAGE_QUIT] = {"Yes", "No"},
        [PAGE_QUIT_UNSAVED] = {"Yes", "No"},
    };
    return LABELS[app->page];
}

void answers_press(App *app, int button)
{
    if (app->page == PAGE_END) {
        answer_last_page(app, button);
    } else if (button > 0 || app->page == PAGE_HELP) {
        app_open_page(app, app->page == PAGE_REPLACE ? PAGE_SAVE : PAGE_GAME, 0);
    } else if (app->page == PAGE_QUIT) {
        quit(app);
    } else if (app->page == PAGE_QUIT_UNSAVED) {
        app->has_exited = true;
    } else {
        save(app, app->page == PAGE_REPLACE);
    }
}
