#include "book/trail.h"

#include "board/text.h"
#include "chess/notation.h"

static uint64_t mix(uint64_t hash, uint64_t more)
{
    hash = (hash ^ more) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 32;
}

/* Letter case, and signs of capture or check, do not make it another move. */
static uint64_t mix_text(uint64_t hash, Span word)
{
    for (size_t i = 0; i < word.length; i++) {
        const char c = text_lower(word.start[i]);
        if (c != 'x' && !notation_is_mark(c)) {
            hash = mix(hash, (unsigned char)(c == '0' ? 'o' : c));
        }
    }
    return mix(hash, ' ');
}

void trail_start(Trail *trail, const Position *position)
{
    trail->position = *position;
    trail->verdict = SAN_LEGAL;
    trail->plies = 0;
    trail->key = position_key(position);
    trail->path = 1;
}

void trail_follow(Trail *trail, Span word)
{
    Move move = {0};
    if (trail->verdict == SAN_LEGAL) {
        trail->verdict = san_read(&trail->position, word, &move);
    }
    if (trail->verdict == SAN_LEGAL) {
        position_play(&trail->position, move);
        trail->key = position_key(&trail->position);
    } else {
        trail->key = mix_text(trail->key, word);
    }
    trail->path = mix(trail->path, trail->key);
    trail->plies++;
}
