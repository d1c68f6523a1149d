/* What each key means, which depends on what is in front. */
#ifndef TTTPLAY_FORMS_KEYS_H
#define TTTPLAY_FORMS_KEYS_H

#include "forms/app.h"
#include "screen/screen.h"

/* A key with no meaning gives DO_NOTHING. Clicks are not keys: see canvas_action_at. */
Action keys_action(const App *app, Event key);

#endif
