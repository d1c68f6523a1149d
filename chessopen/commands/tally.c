#include "commands/tally.h"

#include <assert.h>

void tally_add(Tally *sum, const Tally *more)
{
    for (Result result = RESULT_WHITE; result < RESULT_COUNT; result++) {
        sum->games[result] += more->games[result];
    }
}

uint64_t tally_total(const Tally *tally)
{
    return tally_finished(tally) + tally->games[RESULT_NONE];
}

uint64_t tally_finished(const Tally *tally)
{
    return tally->games[RESULT_WHITE] + tally->games[RESULT_DRAW] + tally->games[RESULT_BLACK];
}

double tally_percent(const Tally *tally, Result result)
{
    assert(tally_finished(tally) > 0);
    return 100.0 * (double)tally->games[result] / (double)tally_finished(tally);
}
