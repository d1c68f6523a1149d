#include "range_check.h"

bool range_check(int position)
{
    return position >= FIRST_SLOT && position <= LAST_SLOT;
}
