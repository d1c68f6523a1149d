#include "book/trail.h"

#include "board/text.h"

static uint64_t mix(uint64_t hash, uint64_t more)
{
    hash = (hash ^ more) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 32;
}

/* Letter case, quotes, and signs of capture or check, do not make it another move. */
uint64_t trail_hash_word(uint64_t hash, Span word)
{
    for (size_t i = 0; i < word.length; i++) {
        const char c = text_lower(word.start[i]);
        if (c != 'x' && c != '\'' && !notation_is_mark(c)) {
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
    trail->key = trail->keys[0] = position_key(position);
}

void trail_follow_text(Trail *trail, const char *text)
{
    const Notation notation = notation_parse(span_of(text));
    trail_follow(trail, &(WrittenMove){span_of(text), &notation});
}

uint64_t trail_path(const Trail *trail, int plies)
{
    uint64_t path = 1;
    for (int ply = 0; ply <= plies && ply <= TRAIL_DEPTH; ply++) {
        path = mix(path, trail->keys[ply]);
    }
    return path;
}
