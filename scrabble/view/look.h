/* How the game is drawn. */
#ifndef SCRABBLE_LOOK_H
#define SCRABBLE_LOOK_H

#include "rules/player.h"

typedef struct {
    bool color;
    bool assist; /* mark the cells that a person can cover */
} Look;

/* Styles for color_add. Each sets both ink and paper, so it reads on a light or a dark terminal. */
#define LOOK_UNCOVERED "38;5;16;48;5;253"
#define LOOK_COVERABLE "1;38;5;231;48;5;238"

/* The style of a player's tiles, and a softer ink for the number that must not crowd the letter. */
const char *look_style(Paint paint);
const char *look_soft_style(Paint paint);

#endif
