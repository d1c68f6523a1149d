#include "forms/screen/screen.h"

bool screen_check(Error *error)
{
    return error_set(error, "--ui is not available: this tttplay was built without ncursesw "
                            "(install libncurses-dev and build again)");
}

bool screen_run(App *app, bool wants_color, Error *error)
{
    (void)app;
    (void)wants_color;
    return screen_check(error);
}
