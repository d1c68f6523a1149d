#include "board_draw.h"

#include <stdio.h>

void board_draw(Board board)
{
    printf("\n %c | %c | %c\n", board.slot1, board.slot2, board.slot3);
    printf("---+---+---\n");
    printf(" %c | %c | %c\n", board.slot4, board.slot5, board.slot6);
    printf("---+---+---\n");
    printf(" %c | %c | %c\n\n", board.slot7, board.slot8, board.slot9);
}
