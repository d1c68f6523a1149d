/* The commands that start, open, save and drop boards and dictionaries. Each takes the rest of its
 * line, asks for what is missing, and asks before any work is lost. */
#ifndef BOARDBUILDER_FILING_H
#define BOARDBUILDER_FILING_H

#include "dialogue/session.h"

void filing_new(Session *session, char *arguments);
void filing_import(Session *session, char *arguments);
void filing_export(Session *session, char *arguments);
void filing_dict(Session *session, char *arguments);

/* These take no arguments. */
void filing_delete(Session *session);
void filing_exit(Session *session);

/* Each opens a file and replies, or else fails and changes nothing. A dictionary's path may be
 * NULL, for the built-in one. */
bool filing_open_dictionary(Session *session, const char *path, Error *error);
bool filing_open_board(Session *session, const char *path, Error *error);

#define FILING_DICTIONARY_PROMPT "Dictionary file (Enter for the built-in one): "

/* Acts on an answer to that prompt, and explains a failure. */
void filing_choose_dictionary(Session *session, const char *answer);

/* For when the session is over. If the input ended with work unsaved, it keeps a copy in the user's
 * data folder and says where, or else only warns. */
void filing_rescue(Session *session, bool keeps_copy);

/* Says where such a copy is, if one is waiting: its own message may have gone with its window. */
void filing_mention_rescue(Session *session);

#endif
