/* Reading a dictionary from a list as people write one: a word a line, words between commas, a
 * numbered list, or a spreadsheet's column. */
#ifndef BOARDBUILDER_WORDLIST_H
#define BOARDBUILDER_WORDLIST_H

#include "assignment/dictionary.h"
#include "board/program.h"

/* What a list held that did not become a word, for the caller to tell the user. */
typedef struct {
    size_t skipped_count;
    Error first_skipped; /* which entry, and why, once one is skipped */
    bool has_heading;
    Error heading; /* which cell was taken for the heading of the words' column */
} Omissions;

/* Both fill an empty dictionary, with each word once, and leave it empty on failure. A list with no
 * word in it is a failure. A NULL path stands for the built-in list. */
bool wordlist_read(LineReader *reader, Dictionary *dictionary, Omissions *omissions, Error *error);
bool wordlist_load(const char *path, Dictionary *dictionary, Omissions *omissions, Error *error);

/* Loads a list in place of the dictionary, and warns of its omissions. On failure the old
 * dictionary stays. */
bool wordlist_replace(Program *program, const char *path, Dictionary *dictionary, Error *error);

#endif
