#include "rules/history.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { RING_SIZE = HISTORY_MAX_UNDOS + 1 };

/* Boards are numbered as they come, and each takes the place in the ring of one long past. */
struct History {
    bool has_board;
    size_t oldest;
    size_t current;
    size_t newest;
    Grid saved; /* the letters of a valid board say what its words are */
    WordBoard ring[RING_SIZE];
};

History *history_create(void)
{
    return calloc(1, sizeof(History));
}

void history_destroy(History *history)
{
    free(history);
}

void history_restart(History *history, const WordBoard *board)
{
    history->has_board = board != NULL;
    history->oldest = history->current = history->newest = 0;
    if (board != NULL) {
        history->ring[0] = *board;
        history_mark_saved(history);
    }
}

const WordBoard *history_board(const History *history)
{
    return history->has_board ? &history->ring[history->current % RING_SIZE] : NULL;
}

void history_record(History *history, const WordBoard *board)
{
    assert(history->has_board);
    history->newest = ++history->current;
    history->ring[history->current % RING_SIZE] = *board;
    if (history->current - history->oldest > HISTORY_MAX_UNDOS) {
        history->oldest++;
    }
}

bool history_undo(History *history)
{
    if (history->current == history->oldest) {
        return false;
    }
    history->current--;
    return true;
}

bool history_redo(History *history)
{
    if (history->current == history->newest) {
        return false;
    }
    history->current++;
    return true;
}

void history_mark_saved(History *history)
{
    assert(history->has_board);
    history->saved = history_board(history)->letters;
}

bool history_has_unsaved_work(const History *history)
{
    const WordBoard *board = history_board(history);
    return board != NULL &&
           memcmp(board->letters.cells, history->saved.cells, sizeof history->saved.cells) != 0;
}
