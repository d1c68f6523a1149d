/* Drawing the five forms. The Parent draws the others on the stage: the area under the title. */
#ifndef TTTPLAY_FORMS_VIEW_H
#define TTTPLAY_FORMS_VIEW_H

#include "forms/app.h"

enum { TITLE_HEIGHT = 3, STAGE_HEIGHT = 17, STAGE_WIDTH = 76 };

/* Is the canvas large enough for the forms? */
bool parent_form_fits(const Canvas *canvas);

/* Draws everything on a blank canvas, or else says that the window is too small. */
void parent_form_draw(Canvas *canvas, const App *app);

/* The Board form also draws the title, above the stage. */
void board_form_draw(Canvas *canvas, Area stage, const App *app);
void help_form_draw(Canvas *canvas, Area stage, const App *app);
void about_form_draw(Canvas *canvas, Area stage);
void scores_form_draw(Canvas *canvas, Area stage, const App *app);

#endif
