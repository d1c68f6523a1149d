/* A program's arguments, written as for a shell. */
#ifndef GRADER_ARGUMENTS_H
#define GRADER_ARGUMENTS_H

#include "board/reader.h"
#include "list.h"

/* Adds the words of every line. Quotes and backslashes work as in a shell; nothing is expanded. */
bool arguments_read(LineReader *reader, List *words, Error *error);

#endif
