/* The marks sheet, which has a row for each student. */
#ifndef GRADER_SHEET_H
#define GRADER_SHEET_H

#include "report/result.h"

void sheet_write(Buffer *out, const Marks *marks);

#endif
