/* Where input meets the forms. */
#ifndef TTTPLAY_FORMS_CONTROLLER_H
#define TTTPLAY_FORMS_CONTROLLER_H

#include "forms/app.h"
#include "screen/canvas.h"
#include "screen/screen.h"

/* Acts on an event. The canvas is the picture that the user was looking at. */
void controller_handle(App *app, const Canvas *canvas, Event event);

#endif
