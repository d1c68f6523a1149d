#include "board/color.h"

#include <stdlib.h>

#include "board/terminal.h"

bool color_is_wanted(ColorMode mode)
{
    if (mode != COLOR_AUTO) {
        return mode == COLOR_ALWAYS;
    }
    const char *no_color = getenv("NO_COLOR");
    return terminal_is_capable(stdout) && (no_color == NULL || *no_color == '\0');
}

void color_add(Buffer *out, bool enabled, const char *style, const char *text)
{
    if (enabled) {
        buffer_printf(out, "\033[%sm%s\033[0m", style, text);
    } else {
        buffer_add(out, text);
    }
}
