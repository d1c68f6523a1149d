#include "chess/bitboard.h"

/* The compiler works the table out, so there is nothing to set up and threads can share it. */

#define BIT(s) (UINT64_C(1) << (s))
#define ONE_ASIDE(s) ((BIT(s) << 1 & ~FILE_A) | (BIT(s) >> 1 & ~FILE_H))
#define TWO_ASIDE(s)                                                                               \
    ((BIT(s) << 2 & ~(FILE_A | FILE_A << 1)) | (BIT(s) >> 2 & ~(FILE_H | FILE_H >> 1)))
#define UP_AND_DOWN(set, ranks) ((set) << 8 * (ranks) | (set) >> 8 * (ranks))

/* A negative number of ranks moves a set down. */
#define POSITIVE_PART(n) (((n) > 0) * (n))
#define MOVED_UP(set, ranks) ((set) << 8 * POSITIVE_PART(ranks) >> 8 * POSITIVE_PART(-(ranks)))

/* Every diagonal is one of the two long ones, moved. */
#define DIAGONALS(s)                                                                               \
    (MOVED_UP(UINT64_C(0x8040201008040201), (s) / 8 - (s) % 8) ^                                   \
     MOVED_UP(UINT64_C(0x0102040810204080), (s) / 8 + (s) % 8 - 7))
#define FILE_AND_RANK(s) ((FILE_A << (s) % 8) ^ (RANK_1 << (s) / 8 * 8))

/* `back` is -1 for White's pawns, and 1 for Black's. */
#define PUSH(s, back) (MOVED_UP(BIT(s), back) | (MOVED_UP(BIT(s), 2 * (back)) & HOME(back)))
#define HOME(back) ((back) < 0 ? RANK_1 << 8 : RANK_8 >> 8)
#define CAPTURE(s, back) MOVED_UP(ONE_ASIDE(s), back)
#define PAWN(s, back) (PUSH(s, back) | CAPTURE(s, back))
#define KNIGHT(s, unused) (UP_AND_DOWN(ONE_ASIDE(s), 2) | UP_AND_DOWN(TWO_ASIDE(s), 1))
#define BISHOP(s, unused) DIAGONALS(s)
#define ROOK(s, unused) FILE_AND_RANK(s)
#define QUEEN(s, unused) (DIAGONALS(s) | FILE_AND_RANK(s))
#define KING(s, unused) (ONE_ASIDE(s) | UP_AND_DOWN(ONE_ASIDE(s) | BIT(s), 1))

const Bitboard bitboard_origins[WAY_COUNT][SQUARE_COUNT] = {
    [BY_WHITE_PAWN] = FOR_EACH_SQUARE(PAWN, -1),
    [BY_BLACK_PAWN] = FOR_EACH_SQUARE(PAWN, 1),
    [BY_KNIGHT] = FOR_EACH_SQUARE(KNIGHT, 0),
    [BY_BISHOP] = FOR_EACH_SQUARE(BISHOP, 0),
    [BY_ROOK] = FOR_EACH_SQUARE(ROOK, 0),
    [BY_QUEEN] = FOR_EACH_SQUARE(QUEEN, 0),
    [BY_KING] = FOR_EACH_SQUARE(KING, 0),
    [BY_WHITE_CAPTURE] = FOR_EACH_SQUARE(CAPTURE, -1),
    [BY_BLACK_CAPTURE] = FOR_EACH_SQUARE(CAPTURE, 1),
};

/* A step of so many ranks up and files across has the number 16 * ranks + files. */
#define RANKS(step) (((step) + 8) / 16)
#define FILES(step) ((step)-16 * RANKS(step))

/* The line that such a step runs along from square 0, or nothing when it runs along none. */
#define LINE(ranks, files)                                                                         \
    (((ranks) == 0) * UINT64_C(0x00000000000000FE) |                                               \
     ((files) == 0) * UINT64_C(0x0101010101010100) |                                               \
     ((ranks) == (files)) * UINT64_C(0x0040201008040200) |                                         \
     ((ranks) == -(files)) * UINT64_C(0x0002040810204080))

/* The part of that line that comes before the step's end. */
#define PATH(step, unused)                                                                         \
    (LINE(RANKS(step), FILES(step)) & (BIT(8 * RANKS(step) + FILES(step)) - 1))

const Bitboard bitboard_paths[STEP_COUNT] = {
    FOR_EIGHT(PATH, 0, 0),  FOR_EIGHT(PATH, 8, 0),   FOR_EIGHT(PATH, 16, 0),
    FOR_EIGHT(PATH, 24, 0), FOR_EIGHT(PATH, 32, 0),  FOR_EIGHT(PATH, 40, 0),
    FOR_EIGHT(PATH, 48, 0), FOR_EIGHT(PATH, 56, 0),  FOR_EIGHT(PATH, 64, 0),
    FOR_EIGHT(PATH, 72, 0), FOR_EIGHT(PATH, 80, 0),  FOR_EIGHT(PATH, 88, 0),
    FOR_EIGHT(PATH, 96, 0), FOR_EIGHT(PATH, 104, 0), FOR_EIGHT(PATH, 112, 0),
};
