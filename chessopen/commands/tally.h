/* Counts of games by their result. */
#ifndef CHESSOPEN_TALLY_H
#define CHESSOPEN_TALLY_H

#include "pgn/words.h"

typedef struct {
    uint64_t games[RESULT_COUNT];
} Tally;

void tally_add(Tally *sum, const Tally *more);
uint64_t tally_total(const Tally *tally);
uint64_t tally_finished(const Tally *tally);

/* Of the finished games, of which there must be some. */
double tally_percent(const Tally *tally, Result result);

#endif
