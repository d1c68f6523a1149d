#include "book/sequence.h"

#include "board/array.h"
#include "board/text.h"

/* Letter case, quotes, and signs of capture or check, do not make it another move. */
static uint64_t hash_word(uint64_t hash, Span word)
{
    for (size_t i = 0; i < word.length; i++) {
        const char c = text_lower(word.start[i]);
        if (c != 'x' && c != '\'' && !notation_is_mark(c)) {
            hash = hash_mix(hash, (unsigned char)(c == '0' ? 'o' : c));
        }
    }
    return hash_mix(hash, ' ');
}

void sequence_follow(MoveSequence *sequence, const WrittenMove *move)
{
    if (sequence->verdict == SAN_LEGAL) {
        sequence->verdict = san_play_any(&sequence->position, move->notation);
        sequence->first_bad = move->word;
    }
    sequence->key = sequence->verdict == SAN_LEGAL ? position_key(&sequence->position)
                                                   : hash_word(sequence->key, move->word);
    if (++sequence->plies <= NAMING_DEPTH) {
        sequence->keys[sequence->plies] = sequence->key;
    }
}

/* The plain moves are played inline here, because this is where the time goes. */
static size_t follow_each(const Reachability *reachability, MoveSequence *sequence,
                          const WrittenMove *moves, size_t count)
{
    const WrittenMove *move = moves;
    const WrittenMove *end = moves + size_smaller(count, (size_t)(NAMING_DEPTH - sequence->plies));
    for (; move < end && reachability_allows(reachability, &sequence->position); move++) {
        if (sequence->verdict == SAN_LEGAL && san_play_plain(&sequence->position, move->notation)) {
            sequence->keys[++sequence->plies] = sequence->key = position_key(&sequence->position);
        } else {
            sequence_follow(sequence, move);
        }
    }
    return (size_t)(move - moves);
}

size_t sequence_follow_many(const Reachability *reachability, LineCache *cache,
                            MoveSequence *sequence, const WrittenMove *moves, size_t count)
{
    if (cache == NULL || count < LINE_LENGTH || sequence->plies > 0) {
        return follow_each(reachability, sequence, moves, count);
    }
    uint64_t hash = hash_mix(sequence->key, (uint64_t)sequence->position.ply);
    for (size_t i = 0; i < LINE_LENGTH; i++) {
        hash = hash_mix(hash, moves[i].notation->hash);
    }
    struct CachedLine *line = &cache->lines[hash >> (64 - LINE_CACHE_BITS)];
    uint64_t *keys = sequence->keys + 1;
    if (line->hash == hash) {
        memcpy(keys, line->keys, sizeof line->keys);
        sequence->position = line->position;
        sequence->key = line->keys[LINE_LENGTH - 1];
        sequence->plies = LINE_LENGTH;
        return LINE_LENGTH;
    }
    const size_t followed = follow_each(reachability, sequence, moves, LINE_LENGTH);
    if (followed == LINE_LENGTH && sequence->verdict == SAN_LEGAL) {
        line->hash = hash;
        memcpy(line->keys, keys, sizeof line->keys);
        line->position = sequence->position;
    }
    return followed;
}

void sequence_start(MoveSequence *sequence, const Position *position)
{
    sequence->position = *position;
    sequence->verdict = SAN_LEGAL;
    sequence->plies = 0;
    sequence->key = sequence->keys[0] = position_key(position);
}

void sequence_follow_text(MoveSequence *sequence, Span word)
{
    const Notation notation = notation_parse(word);
    const WrittenMove move = {word, &notation};
    sequence_follow(sequence, &move);
}

uint64_t sequence_order_key(const MoveSequence *sequence, int plies)
{
    uint64_t path = 1;
    for (int ply = 0; ply <= plies && ply <= NAMING_DEPTH; ply++) {
        path = hash_mix(path, sequence->keys[ply]);
    }
    return path;
}
