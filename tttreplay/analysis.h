/* For --analyze: what a move was worth, against perfect play. */
#ifndef TTTREPLAY_ANALYSIS_H
#define TTTREPLAY_ANALYSIS_H

#include "board/ttt_notation.h"

/* How the game ends for the mover if both sides play their best. */
typedef enum { OUTLOOK_LOSS, OUTLOOK_DRAW, OUTLOOK_WIN } Outlook;

typedef struct {
    bool was_over; /* the game had been won before the move, and the rest means nothing */
    bool ends_game;
    Outlook before;
    Outlook after;
    TttSlots better; /* the moves that would have kept `before`; none when this one did */
} Analysis;

/* Analyses the move that led to this board. */
Analysis analysis_of_move(const Grid *board, TttMove move);

#endif
