/* The large letters, each drawn in the middle of an area: of blocks, or else of plain ASCII. */
#ifndef TTTPLAY_FORMS_VIEW_ART_H
#define TTTPLAY_FORMS_VIEW_ART_H

#include "board/ttt.h"
#include "screen/canvas.h"

enum { ART_TITLE_HEIGHT = 3, ART_MARK_HEIGHT = 5 };

void art_draw_title(Canvas *canvas, Area area);
void art_draw_mark(Canvas *canvas, Area area, TttMark mark);

/* The ink that stands for the mark everywhere. */
Ink art_ink_of(TttMark mark);

#endif
