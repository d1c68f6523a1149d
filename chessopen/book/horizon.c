#include "book/horizon.h"

static uint8_t larger(uint8_t a, uint8_t b)
{
    return a > b ? a : b;
}

void horizon_add(Horizon *horizon, const Position *position)
{
    uint8_t *limit = &horizon->capture_limit[horizon_pawns(position)];
    *limit = larger(*limit, (uint8_t)(horizon_captures(position) + 1));
}

/* What can follow a set of pawns can follow any larger set. This passes it up, pawn by pawn. */
void horizon_close(Horizon *horizon)
{
    for (size_t pawn = 1; pawn < HORIZON_PAWN_SETS; pawn *= 2) {
        for (size_t block = 0; block < HORIZON_PAWN_SETS; block += 2 * pawn) {
            uint8_t *without = horizon->capture_limit + block;
            for (size_t i = 0; i < pawn; i++) {
                without[pawn + i] = larger(without[pawn + i], without[i]);
            }
        }
    }
}
