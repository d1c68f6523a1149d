/* The class at a glance, for the instructor's terminal. */
#ifndef GRADER_SUMMARY_H
#define GRADER_SUMMARY_H

#include "report/result.h"

/* A line for each student, the spread of marks, and the checks that most students failed. */
void summary_write(Buffer *out, const Marks *marks, bool color);

#endif
