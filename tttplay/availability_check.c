#include "availability_check.h"

bool availability_check(TttBoard board, int slot)
{
    return !ttt_includes(board.x, slot) && !ttt_includes(board.o, slot);
}
