/* The marks: for a student, for the instructor, for a spreadsheet and for Gradescope. */
#ifndef GRADER_REPORT_H
#define GRADER_REPORT_H

#include "mark/marking.h"

#define REPORT_FEEDBACK_START "Feedback on "

typedef enum { FOR_STUDENT, FOR_INSTRUCTOR } Audience;

/* Every check of one submission, and why any failed. A student sees only the sum of the hidden. */
void report_feedback(Buffer *out, const Marking *marking, size_t student, Audience audience,
                     bool color);

/* A line for each student, the spread of marks, and the checks that most students failed. */
void report_class(Buffer *out, const Marking *marking, bool color);

void report_csv(Buffer *out, const Marking *marking);
void report_gradescope(Buffer *out, const Marking *marking);

#endif
