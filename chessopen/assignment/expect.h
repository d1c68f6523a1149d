/* What the readers of the assignment's two files share. `what` names the thing that is expected. */
#ifndef CHESSOPEN_EXPECT_H
#define CHESSOPEN_EXPECT_H

#include "board/reader.h"

/* Reads the next line that is not blank. The end of the file is a failure. */
bool expect_line(LineReader *file, char **line, const char *what, Error *error);

/* Blames the line last read for having `found` instead, and returns false. */
bool expect_failed(const LineReader *file, const char *what, const char *found, Error *error);

#endif
