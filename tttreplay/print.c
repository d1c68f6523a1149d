#include "print.h"

#include <stdio.h>

void printBoard(const Grid *board)
{
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            if (column > 0) {
                putchar(' ');
            }
            putchar(board->cells[row][column]);
        }
        putchar('\n');
    }
}

void printDivider(void)
{
    puts("------");
}
