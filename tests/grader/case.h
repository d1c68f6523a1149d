/* One case: a folder that says how to run a program and what it must then do.
 *
 *     args     its arguments                       stdout   what it must print
 *     stdin    what is typed                       status   its exit status; 0 if absent
 *     others   copied to the folder it runs in     stderr   compared only if present
 */
#ifndef GRADER_CASE_H
#define GRADER_CASE_H

#include "folder.h"

/* What a program printed and returned. */
typedef struct {
    Buffer output;
    Buffer errors;
    int status;
} Behaviour;

typedef struct {
    Path folder;
    List arguments;
    Buffer input;
    bool is_recorded; /* is there a stdout file yet? */
    bool checks_errors;
    Behaviour expected;
} Case;

/* Does this folder hold a case itself, and not a set of them? */
bool case_is_in(const char *folder);

/* The case needs case_free even when this fails. */
bool case_load(Case *test, const char *folder, Error *error);
void case_free(Case *test);

/* The last part of its folder's path. */
const char *case_name(const Case *test);

bool case_copy_files(const Case *test, const char *destination, Error *error);

/* Saves a behaviour as the expected one. */
bool case_record(const Case *test, const Behaviour *behaviour, Error *error);

void behaviour_free(Behaviour *behaviour);

#endif
