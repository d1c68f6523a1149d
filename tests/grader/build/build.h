/* Compiling a submission into one program for each `main` in it.
 *
 * Students hand in old copies, experiments and other assignments along with their work. So every
 * source is compiled apart, and each `main` is linked with just the files that it needs. */
#ifndef GRADER_BUILD_H
#define GRADER_BUILD_H

#include "tree.h"

enum { BUILD_MAX_PROGRAMS = 4 };

typedef struct {
    Path path;
    List files;    /* the sources that went into it, the one with main first */
    Buffer source; /* what the preprocessor made of them */
} Built;

typedef struct {
    Built programs[BUILD_MAX_PROGRAMS]; /* the likeliest first */
    size_t count;
    Buffer errors; /* what the compiler and the linker said, and what that means */
} Build;

/* Builds what every submission shares into the folder `tools`: the shim and, once a submission
 * needs it, libboard. Several jobs may ask for libboard at once. */
bool build_shim(const char *tools, Error *error);
bool build_libboard(const char *tools, Error *error);

/* Builds the units, which are paths under FOLDER/source, in FOLDER/built. It fails only for a fault
 * of ours, such as having no compiler. Either way, end with build_free. */
bool build_programs(Build *build, const char *folder, const char *const units[],
                    const char *assignment, const char *tools, Error *error);

void build_free(Build *build);

#endif
