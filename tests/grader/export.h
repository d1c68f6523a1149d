/* The marks, for a spreadsheet or for Gradescope. */
#ifndef GRADER_EXPORT_H
#define GRADER_EXPORT_H

#include "marking.h"

/* A header, then a row for each submission. */
void export_csv(Buffer *out, const Marking *marking);

/* Gradescope's results.json, with a point for each case. */
void export_gradescope(Buffer *out, const Marking *marking);

#endif
