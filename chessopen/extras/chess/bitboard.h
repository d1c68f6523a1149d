/* Sets of squares, one bit for each: a1 is bit 0, b1 is bit 1 and h8 is bit 63.
 *
 * These run for every move of every game, so they are inline, or tables that the compiler fills. */
#ifndef CHESSOPEN_BITBOARD_H
#define CHESSOPEN_BITBOARD_H

#include <stdint.h>
#ifdef _MSC_VER
#include <intrin.h>
#define ALWAYS_INLINE static __forceinline
#else
#define ALWAYS_INLINE __attribute__((always_inline)) static inline
#endif

typedef uint64_t Bitboard;

enum { BOARD_SIZE = 8, SQUARE_COUNT = 64, STEP_COUNT = 120 };

#define ALL_SQUARES UINT64_MAX
#define FILE_A UINT64_C(0x0101010101010101)
#define FILE_H (FILE_A << 7)
#define RANK_1 UINT64_C(0xFF)
#define RANK_8 (RANK_1 << 56)

/* A table with F(square, x) for each square. */
#define FOR_EIGHT(F, s, x)                                                                         \
    F(s, x), F((s) + 1, x), F((s) + 2, x), F((s) + 3, x), F((s) + 4, x), F((s) + 5, x),            \
        F((s) + 6, x), F((s) + 7, x)
#define FOR_EACH_SQUARE(F, x)                                                                      \
    {                                                                                              \
        FOR_EIGHT(F, 0, x), FOR_EIGHT(F, 8, x), FOR_EIGHT(F, 16, x), FOR_EIGHT(F, 24, x),          \
            FOR_EIGHT(F, 32, x), FOR_EIGHT(F, 40, x), FOR_EIGHT(F, 48, x), FOR_EIGHT(F, 56, x)     \
    }

/* The ways to move. White's and Black's follow each other, so a Side can be added to White's. */
typedef enum {
    BY_WHITE_PAWN, /* forward or capturing */
    BY_BLACK_PAWN,
    BY_KNIGHT,
    BY_BISHOP,
    BY_ROOK,
    BY_QUEEN,
    BY_KING,
    BY_WHITE_CAPTURE,
    BY_BLACK_CAPTURE,
    BY_NO_WAY,
    WAY_COUNT
} Way;

/* The squares from which a square can be reached, on an empty board. */
extern const Bitboard bitboard_origins[WAY_COUNT][SQUARE_COUNT];

/* For each step to a higher square, the squares that it would pass if it started from square 0. */
extern const Bitboard bitboard_paths[STEP_COUNT];

/* Files and ranks count from 0. */
static inline int square_at(int file, int rank)
{
    return rank * BOARD_SIZE + file;
}

static inline int square_file(int square)
{
    return square & 7;
}

static inline int square_rank(int square)
{
    return square >> 3;
}

static inline Bitboard bitboard_of(int square)
{
    return UINT64_C(1) << square;
}

static inline Bitboard bitboard_file(int file)
{
    return FILE_A << file;
}

static inline Bitboard bitboard_rank(int rank)
{
    return RANK_1 << (rank * BOARD_SIZE);
}

/* The lowest square of a set, which must not be empty. */
static inline int bitboard_first(Bitboard set)
{
#ifdef _MSC_VER
    unsigned long square = 0;
    _BitScanForward64(&square, set);
    return (int)square;
#else
    return __builtin_ctzll(set);
#endif
}

static inline Bitboard bitboard_without_first(Bitboard set)
{
    return set & (set - 1);
}

/* The squares strictly between two on a line. There are none when they are not on one. */
static inline Bitboard bitboard_between(int a, int b)
{
    const int low = a < b ? a : b;
    const int high = a ^ b ^ low;
    /* Counting the ranks twice gives each step a number of its own. */
    return bitboard_paths[(unsigned)(high + (high & ~7) - low - (low & ~7))] << low;
}

#endif
