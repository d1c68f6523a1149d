#include "commands/progress.h"

#include <stdio.h>

#include "board/terminal.h"
#include "board/text.h"

enum { PAUSE_MILLISECONDS = 250 };

Progress progress_start(void)
{
    Progress progress = {0};
    progress.is_wanted =
        terminal_is_attached(stderr) && timespec_get(&progress.last_shown, TIME_UTC) != 0;
    return progress;
}

void progress_show(Progress *progress, size_t games, int percent)
{
    struct timespec now;
    if (!progress->is_wanted || timespec_get(&now, TIME_UTC) == 0) {
        return;
    }
    const double milliseconds = 1e3 * difftime(now.tv_sec, progress->last_shown.tv_sec) +
                                1e-6 * (double)(now.tv_nsec - progress->last_shown.tv_nsec);
    if (milliseconds >= PAUSE_MILLISECONDS) {
        progress->last_shown = now;
        progress_erase(progress);
        progress->width = fprintf(stderr, "%zu game%s read", games, text_plural(games));
        if (percent >= 0) {
            progress->width += fprintf(stderr, " (%d%% of the file)", percent);
        }
    }
}

void progress_erase(Progress *progress)
{
    if (progress->width > 0) {
        fprintf(stderr, "\r%*s\r", progress->width, "");
        progress->width = 0;
    }
}
