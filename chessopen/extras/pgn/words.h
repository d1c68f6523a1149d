/* The words and lines that PGN is made of. Every text here ends in a NUL. */
#ifndef CHESSOPEN_WORDS_H
#define CHESSOPEN_WORDS_H

#include <stdint.h>

#include "chess/span.h"

enum { WORDS_ONE_HALF = 0xBD };

typedef enum { RESULT_WHITE, RESULT_DRAW, RESULT_BLACK, RESULT_NONE, RESULT_COUNT } Result;

/* "1-0", "1/2-1/2", "0-1" or "*". */
const char *words_result_text(Result result);

/* Where the word that starts here ends. That is `start` itself if no word starts here. */
const char *words_end(const char *start);

/* Is this word, which is not empty, a remark: an evaluation such as +/-, a bare number, "e.p." or
 * "N"? */
bool words_is_remark(Span word);

/* Passes spaces, line ends, and their invisible kin such as a byte-order mark. */
const char *words_skip_space(const char *cursor);

static inline bool words_is_line_end(char c)
{
    return c == '\n' || c == '\r';
}

static inline bool words_is_typeset_dash(uint32_t code)
{
    return code >= 0x2010 && code <= 0x2015;
}

static inline bool words_is_closer(char c)
{
    return c == ')' || c == ']' || c == '}';
}

/* The next line end, or the end of the text. */
const char *words_line_end(const char *cursor);

/* How many lines end in the span, whether in LF, CRLF or CR. It reads the byte after the span. */
size_t words_count_lines(Span span);

/* Is there more than one line end in this gap between two words? */
static inline bool words_have_blank_line(Span gap)
{
    return gap.length > 1 &&
           ((gap.start[0] == '\n' && gap.start[1] == '\n') || words_count_lines(gap) > 1);
}

#endif
