/* Small sets of numbers, as the bits of an integer. ISO C has no functions for these until C23. */
#ifndef BOARDBUILDER_BITS_H
#define BOARDBUILDER_BITS_H

#include <stdint.h>

/* Adds up the bits in pairs, then in fours, then in bytes; the product sums the bytes. */
static inline int bits_count(uint64_t set)
{
    set -= set >> 1 & UINT64_C(0x5555555555555555);
    set = (set & UINT64_C(0x3333333333333333)) + (set >> 2 & UINT64_C(0x3333333333333333));
    set = (set + (set >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (int)(set * UINT64_C(0x0101010101010101) >> 56);
}

/* The smallest number in a set that is not empty. Taking 1 away turns on just the bits below it. */
static inline int bits_lowest(uint64_t set)
{
    return bits_count(~set & (set - 1));
}

static inline uint64_t bits_without_lowest(uint64_t set)
{
    return set & (set - 1);
}

#endif
