/* The four child forms. Each draws on the stage: the part of the window under the title. */
#ifndef TTTPLAY_FORMS_VIEW_CHILDREN_H
#define TTTPLAY_FORMS_VIEW_CHILDREN_H

#include "forms/app.h"
#include "screen/canvas.h"

enum { STAGE_HEIGHT = 17, STAGE_WIDTH = 76 };

/* The Board form draws its title above the stage, and its panel through board_panel_draw. */
void board_form_draw(Canvas *canvas, Area stage, const App *app);
void board_panel_draw(Canvas *canvas, Area panel, const App *app);

void help_form_draw(Canvas *canvas, Area stage, const App *app);
void about_form_draw(Canvas *canvas, Area stage);
void scores_form_draw(Canvas *canvas, Area stage, const App *app);

#endif
