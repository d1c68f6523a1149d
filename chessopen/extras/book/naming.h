/* Naming a game: it gets the last opening of the book that it reaches in NAMING_DEPTH half-moves.
 *
 * A MoveSequence follows written moves, for an opening and for a game alike. While they are legal,
 * each leaves the key of the position, so any move order gives the same one. From the first move
 * that is not, the key is a hash of the moves' text, so that a line which is not chess still
 * matches a game that spells it out. */
#ifndef CHESSOPEN_NAMING_H
#define CHESSOPEN_NAMING_H

#include "book/book.h"
#include "chess/rules.h"

enum { NAMING_DEPTH = 40 };

typedef struct {
    Position position;               /* after the last legal move */
    SanVerdict verdict;              /* of the first move that was not legal, if there was one */
    int plies;                       /* moves followed, legal or not */
    uint64_t key;                    /* after the last of them */
    uint64_t keys[NAMING_DEPTH + 1]; /* at the start, and after each of the first moves */
} MoveSequence;

void sequence_start(MoveSequence *sequence, const Position *position);

/* Private: the key after a move that is not legal. */
uint64_t sequence_hash_word(uint64_t hash, Span word);

static inline void sequence_follow(MoveSequence *sequence, const WrittenMove *move)
{
    if (sequence->verdict == SAN_LEGAL) {
        sequence->verdict = san_play(&sequence->position, move->notation);
    }
    sequence->key = sequence->verdict == SAN_LEGAL ? position_key(&sequence->position)
                                                   : sequence_hash_word(sequence->key, move->word);
    if (++sequence->plies <= NAMING_DEPTH) {
        sequence->keys[sequence->plies] = sequence->key;
    }
}

/* The same for a move that has not been parsed. */
void sequence_follow_text(MoveSequence *sequence, Span word);

/* A hash of the first moves, which tells apart two orders that reach one position. */
uint64_t sequence_order_key(const MoveSequence *sequence, int plies);

typedef struct {
    int opening; /* or BOOK_NO_OPENING */
    int plies;   /* after which the game reached it */
} Match;

/* Can no later move change the name? The reachability is the book's. */
static inline bool naming_is_settled(const Reachability *reachability, const MoveSequence *sequence)
{
    return sequence->plies >= NAMING_DEPTH ||
           !reachability_allows(reachability, &sequence->position);
}

/* Of twins it takes the one that the game follows move for move, or else the first. */
Match naming_match(const Book *book, const MoveSequence *sequence);

typedef struct {
    int openings[NAMING_DEPTH + 1];
    int count;
} Reached;

/* Lists every opening on the way, once each, and of twins only the first. */
void naming_list(const Book *book, const MoveSequence *sequence, Reached *reached);

#endif
