/* The tiles in front of a player. A Hand is a plain value, and `{0}` is an empty one. A tile is a
 * capital from A to Z. The functions are inline because the expert calls them by the million. */
#ifndef SCRABBLE_HAND_H
#define SCRABBLE_HAND_H

#include <assert.h>
#include <stdint.h>

enum { HAND_SIZE = 7, LETTER_COUNT = 26 };

typedef struct {
    int size;
    uint8_t counts[LETTER_COUNT];
} Hand;

static inline int hand_count_of(const Hand *hand, char tile)
{
    assert(tile >= 'A' && tile <= 'Z');
    return hand->counts[tile - 'A'];
}

static inline void hand_add(Hand *hand, char tile)
{
    assert(hand->size < HAND_SIZE);
    hand->counts[tile - 'A']++;
    hand->size++;
}

static inline void hand_remove(Hand *hand, char tile)
{
    assert(hand_count_of(hand, tile) > 0);
    hand->counts[tile - 'A']--;
    hand->size--;
}

/* The tile at a place, from 0, when the hand is laid out in alphabetical order. */
static inline char hand_tile(const Hand *hand, int place)
{
    assert(place >= 0 && place < hand->size);
    int letter = 0;
    while (place >= hand->counts[letter]) {
        place -= hand->counts[letter++];
    }
    return (char)('A' + letter);
}

#endif
