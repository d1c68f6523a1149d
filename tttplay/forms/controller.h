/* Where input meets the forms. What a key means depends on what is in front. */
#ifndef TTTPLAY_FORMS_CONTROLLER_H
#define TTTPLAY_FORMS_CONTROLLER_H

#include "forms/app.h"
#include "screen/screen.h"

/* Acts on an event. The canvas is what the user was looking at. */
void controller_handle(App *app, const Canvas *canvas, Event event);

#endif
