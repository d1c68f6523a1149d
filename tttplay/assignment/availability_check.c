#include "availability_check.h"

bool availability_check(Board board, int slot)
{
    /* An occupied slot holds X or O instead of its number. */
    const char held = board_get(board, slot);
    return held != 'X' && held != 'O';
}
