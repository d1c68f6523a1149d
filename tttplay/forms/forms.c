#include "forms/forms.h"

#include "board/file.h"
#include "forms/controller.h"
#include "forms/view.h"

/* Every round draws it all afresh, and the terminal is sent only what has changed. */
static bool show_forms(App *app, bool wants_color, Error *error)
{
    Screen *screen = screen_open(wants_color, "FH", error);
    if (screen == NULL) {
        return false;
    }
    while (!app->has_exited) {
        Canvas *canvas = screen_clear(screen, error);
        if (canvas == NULL) {
            break;
        }
        parent_form_draw(canvas, app);
        screen_show(screen);
        controller_handle(app, canvas, screen_wait(screen, SCREEN_FOREVER));
    }
    screen_close(screen);
    return app->has_exited;
}

/* Comes after the forms have closed, so that what it reports stays on the terminal. */
static void save_scores(Program *program, Scorebook *book)
{
    scorebook_save(book);
    if (book->has_fault) {
        program_report(program, &book->fault);
    }
    const Tally lost = scorebook_unsaved(book);
    if (!tally_is_empty(lost)) {
        program_fail(program, "these scores were not saved: wins %d, losses %d, ties %d", lost.wins,
                     lost.losses, lost.ties);
    }
}

static void play(Program *program, FormsSettings settings, const char *path, const char *player)
{
    Scorebook book = {.path = path, .player = player};
    App app = app_start(match_start(settings.marker, settings.level, program->seed, &book));
    Error error;
    if (!show_forms(&app, program->color, &error)) {
        program_report(program, &error);
    }
    save_scores(program, &book);
    scorebook_free(&book);
}

void forms_run(Program *program, FormsSettings settings)
{
    Error error;
    char player[SCORE_NAME_LIMIT + 1] = "Player";
    if (settings.name != NULL && !table_clean_name(settings.name, player, &error)) {
        program_misused(program, "--name: %s", error.message);
    }
    Buffer usual_path = {0};
    if (!screen_check(&error)) {
        program_report(program, &error);
    } else if (settings.scores_path != NULL) {
        play(program, settings, settings.scores_path, player);
    } else if (file_data_path(&usual_path, program->name, "scores.csv", &error)) {
        play(program, settings, buffer_text(&usual_path), player);
    } else {
        program_report(program, &error);
        program_fail(program, "choose a place for the high scores with --scores FILE");
    }
    buffer_free(&usual_path);
}
