/* The marks, for a person to read. */
#ifndef GRADER_REPORT_H
#define GRADER_REPORT_H

#include "marking.h"

/* Keeps a count on stderr, if that is a terminal, and wipes it when all is done. */
void report_progress(size_t done, size_t total);

/* Writes every case of a lone submission, or a score and the first failure for each of a class, and
 * then "N passed, N failed". Returns whether all passed. */
bool report_write(Buffer *out, const Marking *marking, bool color);

#endif
