/* Judging one run. */
#ifndef GRADER_VERDICT_H
#define GRADER_VERDICT_H

#include "run.h"

typedef struct {
    bool lenient;
    int milliseconds; /* the time limit */
} Rules;

/* Did the program come to its own end? If not, writes a line that says what stopped it. */
bool verdict_check_ending(Buffer *out, const Outcome *outcome, Rules rules);

/* Did it pass? If not, writes why, in lines of which the first sums it up. */
bool verdict_judge(Buffer *out, const Case *test, const Outcome *outcome, Rules rules);

#endif
