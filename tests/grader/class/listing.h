/* The text of a student's source files, for reading and comparing.
 *
 * A listing is a Buffer of each file's name and then its text, with a zero byte after each. */
#ifndef GRADER_LISTING_H
#define GRADER_LISTING_H

#include "class/roster.h"
#include "run/jobs.h"

typedef struct {
    const char *name;
    const char *text; /* whole lines */
} ListedFile;

/* Makes each student's listing a result of the jobs. Either way, end with jobs_free. */
bool listing_gather(Jobs *jobs, const Roster *roster, size_t at_a_time, Error *error);

/* Adds the source files that are anywhere in a folder. */
bool listing_add_folder(Buffer *listing, const char *folder, Error *error);

/* Steps through the files, from an `offset` of 0. */
bool listing_next(const Buffer *listing, size_t *offset, ListedFile *file);

#endif
