/* A MoveSequence follows written moves, for an opening and for a game alike. While they are legal,
 * each leaves the key of the position, so any move order gives the same one. From the first move
 * that is not, the key is a hash of the moves' text, so that a line which is not chess still
 * matches a game that spells it out. */
#ifndef CHESSOPEN_SEQUENCE_H
#define CHESSOPEN_SEQUENCE_H

#include "book/reachability.h"
#include "chess/rules.h"

enum { NAMING_DEPTH = 40 };

typedef struct {
    Position position;               /* after the last legal move */
    SanVerdict verdict;              /* of the first move that was not legal, if there was one */
    Span first_bad;                  /* that move */
    int plies;                       /* moves followed, legal or not */
    uint64_t key;                    /* after the last of them */
    uint64_t keys[NAMING_DEPTH + 1]; /* at the start, and after each of the first moves */
} MoveSequence;

void sequence_start(MoveSequence *sequence, const Position *position);

void sequence_follow(MoveSequence *sequence, const WrittenMove *move);

/* The same for a move that has not been parsed. */
void sequence_follow_text(MoveSequence *sequence, Span word);

/* A hash of the first moves, which tells apart two orders that reach one position. */
uint64_t sequence_order_key(const MoveSequence *sequence, int plies);

/* Can no later move change the name? The reachability is the book's. */
static inline bool sequence_is_settled(const Reachability *reachability,
                                       const MoveSequence *sequence)
{
    return sequence->plies >= NAMING_DEPTH ||
           !reachability_allows(reachability, &sequence->position);
}

/* Longer lines, or more of them, cost more in misses of the processor's cache than they save. */
enum { LINE_LENGTH = 6, LINE_CACHE_BITS = 9 };

/* Most games start as many others have. This remembers where the first LINE_LENGTH moves lead, so
 * that they need not be played again. It is for one thread and one book, belongs on the heap, and
 * starts from all zeros. */
typedef struct {
    struct CachedLine {
        uint64_t hash; /* of the position and the moves */
        uint64_t keys[LINE_LENGTH];
        Position position;
    } lines[1 << LINE_CACHE_BITS];
} LineCache;

/* Follows moves until the name is settled, and returns how many it took. The cache may be NULL. */
size_t sequence_follow_many(const Reachability *reachability, LineCache *cache,
                            MoveSequence *sequence, const WrittenMove *moves, size_t count);

#endif
