/* The built-in assignments. Each has a folder here that is named after it. */
#ifndef GRADER_LIST_H
#define GRADER_LIST_H

#include "judge/checks.h"
#include "tree.h"

/* NULL follows the last. */
extern const Assignment *const ASSIGNMENTS[];

/* NULL when there is no assignment of that name. */
const Assignment *assignments_find(const char *name);

/* Their names, as "a, b or c". */
Path assignments_names(void);

/* A file or folder of an assignment's, by its path among the shipped files. */
Path assignments_path(const char *name, const char *part);

#endif
