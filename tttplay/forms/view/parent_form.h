/* The Parent form: the menu bar, the bar of keys, and the child forms between the two. */
#ifndef TTTPLAY_FORMS_VIEW_PARENT_FORM_H
#define TTTPLAY_FORMS_VIEW_PARENT_FORM_H

#include "forms/app.h"
#include "screen/canvas.h"

/* Is the canvas large enough for the forms? */
bool parent_form_fits(const Canvas *canvas);

/* Draws everything on a blank canvas, or else says that the window is too small. */
void parent_form_draw(Canvas *canvas, const App *app);

#endif
