/* Compiling a submission into one program for each `main` in it.
 *
 * Students hand in old copies, experiments and other assignments along with their work. So every
 * source is compiled apart, and each `main` is linked with just the files that it needs. */
#ifndef GRADER_BUILD_H
#define GRADER_BUILD_H

#include "build/compiler.h"

enum { BUILD_MAX_PROGRAMS = 4 };

typedef struct {
    const char
        *folder; /* the sources are in FOLDER/source, and all that is built goes beside that */
    const char *const *units; /* the sources to compile */
    const char *assignment;
    const char *tools;
    bool uses_libboard;
    bool is_for_debugger;
} BuildPlan;

typedef struct {
    Path path;
    Language language; /* that it is linked as */
    List files;        /* the sources that went into it, the one with main first */
    List preprocessed; /* a file for each of them */
    Buffer source;     /* all that those hold */
    Buffer warnings;   /* as the compiler wrote them */
    Buffer mended;     /* a line for each standard header that it lacked */
} Built;

typedef struct {
    Built programs[BUILD_MAX_PROGRAMS]; /* the likeliest first */
    size_t count;
    Buffer errors; /* what the compiler and the linker said, and what that means */
    Buffer review; /* a sentence, if those errors may be no fault of the student's */
} Build;

/* These fail only for a fault of ours, such as having no compiler. Either way, end with build_free.
 */
bool build_programs(Build *build, const BuildPlan *plan, Error *error);

#define BUILD_SANITIZED "sanitized"

/* Compiles a program again, lightly optimised, and adds the warnings. If it `sanitizes`, it also
 * links the program with the sanitizers as FOLDER/sanitized, where that can be done. */
bool build_again(const Built *built, const BuildPlan *plan, bool sanitizes, Buffer *warnings,
                 Error *error);

void build_free(Build *build);

#endif
