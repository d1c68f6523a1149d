/* Gathering a student's files into one folder, ready for the compiler. */
#ifndef GRADER_SOURCES_H
#define GRADER_SOURCES_H

#include "class/roster.h"
#include "judge/checks.h"

/* Start from {0} and end with sources_free. */
typedef struct {
    List code;  /* the sources and headers, by their paths in the folder */
    List units; /* those of them to compile */
    bool needs_libboard;
    bool is_damaged; /* was something that may hold sources unreadable? */
    Buffer notes;    /* lines for the student */
} Sources;

/* Copies the uploads to `folder`: archives unpacked, leftovers and links left out, and sources as
 * UTF-8, with each #include pointed at its file wherever the download put it and however it renamed
 * it. Adds any of the assignment's given files that are wanted and missing. It fails only for a
 * fault of ours. With no assignment, the sources stay as they were handed in. */
bool sources_gather(Sources *sources, const Student *student, const Assignment *assignment,
                    const char *folder, Error *error);

/* Does a source file seem to define main? This is for one that has not been compiled. */
bool sources_has_main(const char *path);

void sources_free(Sources *sources);

#endif
