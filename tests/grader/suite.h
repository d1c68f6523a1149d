/* The cases that a program is marked on. */
#ifndef GRADER_SUITE_H
#define GRADER_SUITE_H

#include "case.h"

/* Start from {0} and end with suite_free. */
typedef struct {
    Case *cases;
    size_t count;
    size_t capacity;
} Suite;

/* Loads the cases in `folder`, or in its subfolder for the assignment if it has one. They may stand
 * there directly, or be sorted into assignment/ and extras/; or the folder is itself one case.
 * Finding none is an error. */
bool suite_load(Suite *suite, const char *folder, const char *assignment, bool with_extras,
                Error *error);

/* Fails if a case has no expected output yet. */
bool suite_check_recorded(const Suite *suite, Error *error);

void suite_free(Suite *suite);

#endif
