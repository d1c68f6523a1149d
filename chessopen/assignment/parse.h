/* The steps that reading openings.txt and reading a game file have in common. Each returns false
 * when the file is wrong, and then `error` says how, and on which line.
 *
 * Under them is reader_next_filled, whose ReadStatus is READ_OK when it has read a line, READ_END
 * at the end of the file, and READ_FAILED, with an error, when the file cannot be read. */
#ifndef CHESSOPEN_PARSE_H
#define CHESSOPEN_PARSE_H

#include "board/reader.h"

/* Reads the next line that is not blank. `what` names it, in case the file has ended. The line
 * belongs to the reader, and lasts until the next one is read. */
bool parse_line(LineReader *file, const char *what, char **line, Error *error);

/* Reads a line that is one whole number. */
bool parse_count(LineReader *file, const char *what, int *count, Error *error);

/* Checks that a word of the line last read can be a move. */
bool parse_check_move(const LineReader *file, const char *word, Error *error);

/* Says that the line last read has `found` where `what` should be. It always returns false. */
bool parse_refuse(const LineReader *file, const char *what, const char *found, Error *error);

#endif
