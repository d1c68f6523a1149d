/* Loading a dictionary for a user, who is told of every entry that did not become a word. */
#ifndef BOARDBUILDER_LOADING_H
#define BOARDBUILDER_LOADING_H

#include "board/program.h"
#include "words/dictionary.h"

/* Replaces the dictionary with a file's words, or with the built-in ones if `path` is NULL, and
 * prints the warnings. On failure the old dictionary stays. */
bool loading_replace_dictionary(Program *program, const char *path, Dictionary *dictionary,
                                Error *error);

#endif
