#include "view/screen.h"

#include "view/display.h"
#include "view/page.h"
#include "view/picture.h"
#include "view/report.h"
#include "view/wrap.h"

#define CURSOR_TO_TOP "\033[H"
#define ERASE_REST_OF_LINE "\033[K"
#define ERASE_REST_OF_SCREEN "\033[J"

/* A transcript is the same whatever the size of the window. */
enum { TRANSCRIPT_COLUMNS = 80 };

void screen_open(Screen *screen, Program *program, const Game *game, bool assist)
{
    /* Answers from a file would flash past, and leave nothing to read. */
    const bool is_live = terminal_is_attached(stdin) || !roster_has_person(&game->roster);
    *screen = (Screen){.program = program,
                       .look = {program->color, assist},
                       .in_place = is_live && terminal_is_capable(stdout),
                       .events_told = game->event_count,
                       .needs_picture = true};
    if (screen->in_place) {
        display_open();
    }
}

/* Erasing a line at a time, and not the whole screen first, keeps it from flickering. */
static void redraw(Buffer *out, const Screen *screen, const Game *game)
{
    Buffer page = {0};
    page_draw(&page, game, screen->look, buffer_text(&screen->reply), terminal_size());
    buffer_add(out, CURSOR_TO_TOP ERASE_REST_OF_LINE);
    for (const char *cursor = buffer_text(&page); *cursor != '\0'; cursor++) {
        buffer_add_char(out, *cursor);
        buffer_add(out, *cursor == '\n' ? ERASE_REST_OF_LINE : "");
    }
    buffer_add(out, ERASE_REST_OF_SCREEN);
    out->failed |= page.failed || screen->reply.failed;
    buffer_free(&page);
}

/* Is somebody about to look at the board: at the deal, at the end, or to choose a move? */
static bool is_time_for_picture(const Game *game)
{
    return game->event_count == 0 || position_is_over(&game->position) || game_needs_person(game);
}

static void continue_transcript(Buffer *out, Screen *screen, const Game *game)
{
    wrap_add(out, buffer_text(&screen->reply), TRANSCRIPT_COLUMNS);
    out->failed |= screen->reply.failed;
    buffer_truncate(&screen->reply, 0);
    for (size_t i = screen->events_told; i < game->event_count; i++) {
        report_event(out, game, &game->events[i]);
    }
    screen->needs_picture |= screen->events_told != game->event_count;
    screen->events_told = game->event_count;
    if (screen->needs_picture && is_time_for_picture(game)) {
        buffer_end_line(out);
        picture_game(out, game, screen->look, TRANSCRIPT_COLUMNS);
        buffer_end_line(out);
        screen->needs_picture = false;
    }
}

bool screen_show(Screen *screen, const Game *game)
{
    Buffer out = {0};
    if (screen->in_place) {
        redraw(&out, screen, game);
    } else {
        continue_transcript(&out, screen, game);
    }
    const bool is_shown = program_print(screen->program, &out) && program_flush(screen->program);
    buffer_free(&out);
    return is_shown;
}

void screen_clear(Screen *screen)
{
    buffer_truncate(&screen->reply, 0);
    screen->needs_picture = true;
}

void screen_close(Screen *screen, const Game *game)
{
    if (screen->in_place) {
        display_close();
        screen_clear(screen);
        screen->events_told = game->event_count > 0 ? game->event_count - 1 : 0;
    }
    if (position_is_over(&game->position)) {
        Buffer out = {0};
        continue_transcript(&out, screen, game);
        report_result(&out, game);
        program_print_and_free(screen->program, &out);
    }
    buffer_free(&screen->reply);
}
