/* The buttons of the windows and of the last page. */
#ifndef SCRABBLE_UI_ANSWERS_H
#define SCRABBLE_UI_ANSWERS_H

#include "ui/app.h"

/* The labels of the page that is showing, ended by NULL. */
const char *const *answers_labels(const App *app);

void answers_press(App *app, int button);

#endif
