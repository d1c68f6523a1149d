/* What the grader does inside a sandbox. It writes records (see result.h) to stdout.
 *
 *     --worker probe TOOLS
 *     --worker checks MILLISECONDS MIB TOOLS ASSIGNMENT UNIT...
 *     --worker cases MILLISECONDS MIB TOOLS PROGRAM
 *
 * `checks` builds the units under source/ and leaves the best result as ./program. With no units,
 * ./program is there already. `cases` runs those under cases/, each named by its criterion's
 * number. */
#ifndef GRADER_WORKER_H
#define GRADER_WORKER_H

/* The exit status when no submission can be marked, as opposed to this one. */
enum { WORKER_UNFIT = 4 };

/* Takes the words after --worker, and returns the exit status. A failure is explained on stderr. */
int worker_run(const char *const words[]);

#endif
