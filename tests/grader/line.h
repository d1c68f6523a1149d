/* The lines of an output, which may hold any bytes, and how to show one to a person. */
#ifndef GRADER_LINE_H
#define GRADER_LINE_H

#include "board/buffer.h"

/* A line with its line end. It points into the output, and is empty only past the end of it. */
typedef struct {
    const char *bytes;
    size_t length;
} Line;

/* Takes the line at *offset and moves on. A line ends in LF, CRLF or CR. */
Line line_next(const Buffer *output, size_t *offset);

Line line_without_end(Line line);
Line line_without_trailing_space(Line line);

bool line_equals(Line a, Line b);
bool line_contains(Line line, const char *bytes, size_t count);

/* Writes a screen's width of the line, from a byte on, between quotes and with C's escapes for
 * everything but printable ASCII. */
void line_show(Buffer *out, Line line, size_t from);

#endif
