/* The two printing functions that the assignment names. */
#ifndef TTTREPLAY_PRINT_H
#define TTTREPLAY_PRINT_H

#include "board/grid.h"

/* Prints a row a line, with a space between squares and a period for an empty one. */
void printBoard(const Grid *board);

/* Prints the six hyphens that stand between two boards. */
void printDivider(void);

#endif
