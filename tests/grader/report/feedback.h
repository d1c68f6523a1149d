/* What one student is told of their mark. */
#ifndef GRADER_FEEDBACK_H
#define GRADER_FEEDBACK_H

#include "report/result.h"

#define FEEDBACK_START "Feedback on "

typedef enum { FOR_STUDENT, FOR_INSTRUCTOR } Audience;

/* Every check of one submission, and why any failed. A student sees only the sum of the hidden. */
void feedback_write(Buffer *out, const Marks *marks, size_t student, Audience audience, bool color);

#endif
