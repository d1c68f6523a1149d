#include "view/page.h"

#include <string.h>

#include "board/color.h"
#include "view/picture.h"
#include "view/report.h"
#include "view/wrap.h"

enum { MIN_NOTE_LINES = 2, ROOMY_LOG_LINES = 4, MAX_NOTE_LINES = 8 };

/* Writes exactly `count` lines, so that the prompt stays in its place. */
static void add_latest_moves(Buffer *out, const Game *game, int count, size_t width)
{
    Buffer log = {0};
    Buffer line = {0};
    buffer_repeat(&log, "\n", (size_t)count);
    const size_t first = game->event_count > (size_t)count ? game->event_count - (size_t)count : 0;
    for (size_t i = first; i < game->event_count; i++) {
        buffer_truncate(&line, 0);
        report_event_briefly(&line, game, &game->events[i]);
        wrap_add(&log, buffer_text(&line), width);
    }
    const char *latest = buffer_text(&log);
    while (wrap_count_lines(latest) > count) {
        latest += strcspn(latest, "\n") + 1;
    }
    buffer_add(out, latest);
    out->failed |= log.failed || line.failed;
    buffer_free(&log);
    buffer_free(&line);
}

/* The lines between the picture and the prompt. Where it can, it leaves a line free below the
 * prompt, or else each Enter would scroll the screen. */
static int count_note_lines(int picture_lines, int rows)
{
    const int room = rows - picture_lines - 2;
    if (room < MIN_NOTE_LINES) {
        return MIN_NOTE_LINES;
    }
    return room < MAX_NOTE_LINES ? room : MAX_NOTE_LINES;
}

void page_draw(Buffer *out, const Game *game, Look look, const char *reply, TerminalSize size)
{
    Buffer picture = {0};
    Buffer wrapped = {0};
    picture_game(&picture, game, look, size.columns);
    wrap_add(&wrapped, reply, (size_t)size.columns);
    const int room = count_note_lines(wrap_count_lines(buffer_text(&picture)), size.rows);
    const int reply_lines = wrap_count_lines(buffer_text(&wrapped));
    if (reply_lines > room) {
        buffer_printf(out, "%s\nPress Enter to see the board again.\n", buffer_text(&wrapped));
    } else {
        buffer_add(out, buffer_text(&picture));
        const int gap = room - reply_lines > ROOMY_LOG_LINES ? 1 : 0;
        buffer_repeat(out, "\n", (size_t)gap);
        add_latest_moves(out, game, room - reply_lines - gap, (size_t)size.columns);
        color_add(out, look.color, COLOR_BOLD, buffer_text(&wrapped));
    }
    out->failed |= picture.failed || wrapped.failed;
    buffer_free(&picture);
    buffer_free(&wrapped);
}
