#include "chess/bitboard.h"

/* The compiler works the table out, so there is nothing to set up and threads can share it. */

#define BIT(s) (UINT64_C(1) << (s))
#define ONE_ASIDE(s) ((BIT(s) << 1 & ~FILE_A) | (BIT(s) >> 1 & ~FILE_H))
#define TWO_ASIDE(s)                                                                               \
    ((BIT(s) << 2 & ~(FILE_A | FILE_A << 1)) | (BIT(s) >> 2 & ~(FILE_H | FILE_H >> 1)))
#define UP_AND_DOWN(set, ranks) ((set) << 8 * (ranks) | (set) >> 8 * (ranks))

/* Every diagonal is a long one, moved up or down by some ranks. */
#define POSITIVE_PART(n) (((n) > 0) * (n))
#define MOVED_UP(set, ranks) ((set) << 8 * POSITIVE_PART(ranks) >> 8 * POSITIVE_PART(-(ranks)))
#define A1_H8 UINT64_C(0x8040201008040201)
#define A8_H1 UINT64_C(0x0102040810204080)

#define REACH(s)                                                                                   \
    {                                                                                              \
        .file = (FILE_A << (s) % 8) ^ BIT(s), .rank = (RANK_1 << (s) / 8 * 8) ^ BIT(s),            \
        .rising = MOVED_UP(A1_H8, (s) / 8 - (s) % 8) ^ BIT(s),                                     \
        .falling = MOVED_UP(A8_H1, (s) / 8 + (s) % 8 - 7) ^ BIT(s),                                \
        .knight = UP_AND_DOWN(ONE_ASIDE(s), 2) | UP_AND_DOWN(TWO_ASIDE(s), 1),                     \
        .king = ONE_ASIDE(s) | UP_AND_DOWN(ONE_ASIDE(s) | BIT(s), 1),                              \
        .pawn = {ONE_ASIDE(s) << 8, ONE_ASIDE(s) >> 8},                                            \
    }

#define EIGHT_FROM(s)                                                                              \
    REACH(s), REACH((s) + 1), REACH((s) + 2), REACH((s) + 3), REACH((s) + 4), REACH((s) + 5),      \
        REACH((s) + 6), REACH((s) + 7)

const Reach bitboard_reach[SQUARE_COUNT] = {
    EIGHT_FROM(0),  EIGHT_FROM(8),  EIGHT_FROM(16), EIGHT_FROM(24),
    EIGHT_FROM(32), EIGHT_FROM(40), EIGHT_FROM(48), EIGHT_FROM(56),
};
