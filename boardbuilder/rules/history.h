/* The board being edited, with the earlier and later boards that undo and redo lead to. */
#ifndef BOARDBUILDER_HISTORY_H
#define BOARDBUILDER_HISTORY_H

#include "board/wordboard.h"

enum { HISTORY_MAX_UNDOS = 500 };

typedef struct History History;

/* Returns a history for history_destroy, or NULL when memory runs out. It has no board yet. */
History *history_create(void);

/* Accepts NULL. */
void history_destroy(History *history);

/* Forgets every board, and starts again from a copy of this one, or with none if it is NULL. The
 * board counts as saved. */
void history_restart(History *history, const WordBoard *board);

/* The current board, or NULL. It is valid until the history changes. */
const WordBoard *history_board(const History *history);

/* Makes a copy of the board current. What had been undone can no longer be redone. */
void history_record(History *history, const WordBoard *board);

/* Both return false when there is no step to take. */
bool history_undo(History *history);
bool history_redo(History *history);

void history_mark_saved(History *history);

/* Does the current board have other words than the one last saved? */
bool history_has_unsaved_work(const History *history);

#endif
