/* Sets of squares, one bit for each: a1 is bit 0, b1 is bit 1 and h8 is bit 63.
 *
 * These run for every move of every game, so they are inline and free of branches. */
#ifndef CHESSOPEN_BITBOARD_H
#define CHESSOPEN_BITBOARD_H

#include <stdint.h>

typedef uint64_t Bitboard;

enum { BOARD_SIZE = 8, SQUARE_COUNT = 64 };

#define ALL_SQUARES UINT64_MAX
#define FILE_A UINT64_C(0x0101010101010101)
#define FILE_H (FILE_A << 7)
#define RANK_1 UINT64_C(0xFF)
#define RANK_8 (RANK_1 << 56)

/* What could be reached from a square on an empty board. */
typedef struct {
    Bitboard file;
    Bitboard rank;
    Bitboard rising;  /* the diagonal that runs as a1-h8 does */
    Bitboard falling; /* the one that runs as a8-h1 does */
    Bitboard knight;
    Bitboard king;
    Bitboard pawn[2]; /* the captures of a white pawn, and of a black one */
} Reach;

extern const Reach bitboard_reach[SQUARE_COUNT];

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

/* The lowest and the highest square of a set, which must not be empty. */
static inline int bitboard_first(Bitboard set)
{
    return __builtin_ctzll(set);
}

static inline int bitboard_last(Bitboard set)
{
    return 63 - __builtin_clzll(set);
}

static inline Bitboard bitboard_without_first(Bitboard set)
{
    return set & (set - 1);
}

/* The part of a line that a piece on `square` sees, up to and with the first piece each way.
 * Subtracting the nearest piece below from the pieces above flips just the bits between them. */
static inline Bitboard bitboard_slide(Bitboard line, int square, Bitboard occupied)
{
    const Bitboard lower = bitboard_of(square) - 1;
    const Bitboard above = line & occupied & ~lower;
    const Bitboard nearest_below = bitboard_of(bitboard_last((line & occupied & lower) | 1));
    return line & (above ^ (above - nearest_below));
}

#endif
