#include "board_draw.h"

#include <stdio.h>

#include "game.h"

static char symbol_of(TttBoard board, int slot)
{
    if (ttt_includes(board.x, slot)) {
        return game_marker(TTT_X);
    }
    if (ttt_includes(board.o, slot)) {
        return game_marker(TTT_O);
    }
    return (char)('0' + slot);
}

void board_draw(TttBoard board)
{
    putchar('\n');
    for (int left = TTT_FIRST_SLOT; left <= TTT_LAST_SLOT; left += TTT_SIZE) {
        if (left != TTT_FIRST_SLOT) {
            puts("---+---+---");
        }
        printf(" %c | %c | %c\n", symbol_of(board, left), symbol_of(board, left + 1),
               symbol_of(board, left + 2));
    }
    putchar('\n');
}
