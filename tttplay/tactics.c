#include "tactics.h"

#include "availability_check.h"

/* The free slots after which `holds` is true for the mark. */
static TttSlots slots_where(bool (*holds)(TttBoard, TttMark), TttBoard board, TttMark mark)
{
    TttSlots slots = 0;
    for (int slot = TTT_FIRST_SLOT; slot <= TTT_LAST_SLOT; slot++) {
        if (availability_check(board, slot) && holds(ttt_play(board, mark, slot), mark)) {
            slots |= ttt_slot_bit(slot);
        }
    }
    return slots;
}

TttSlots tactics_threats(TttBoard board, TttMark mark)
{
    return slots_where(ttt_has_won, board, mark);
}

static bool has_two_threats(TttBoard board, TttMark mark)
{
    return ttt_count(tactics_threats(board, mark)) >= 2;
}

TttSlots tactics_forks(TttBoard board, TttMark mark)
{
    return slots_where(has_two_threats, board, mark);
}
