#include "range_check.h"

#include "board/text.h"
#include "board/ttt.h"

bool range_check(const char *answer, int *slot)
{
    uint64_t number = 0;
    if (!text_to_number(answer, TTT_FIRST_SLOT, TTT_LAST_SLOT, &number)) {
        return false;
    }
    *slot = (int)number;
    return true;
}
