/* How each learning system names the files of a download. */
#ifndef GRADER_SYSTEMS_H
#define GRADER_SYSTEMS_H

#include "class/roster.h"

/* The system that a name could be from. */
LearningSystem systems_find(const char *name);

/* Fills in uploads that have only their paths. It takes all of a class's at once, because some
 * names can be read in two ways, and the others settle which. */
void systems_read_names(Upload uploads[], size_t count);

#endif
