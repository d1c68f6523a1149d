/* Finding lines and words in what a program printed. */
#ifndef GRADER_PHRASES_H
#define GRADER_PHRASES_H

#include <stdbool.h>

/* Does the text hold one of the phrases, written as "hit enter|any key", in either case, and not
 * as part of a longer word? */
bool text_mentions(const char *text, const char *phrases);

/* Copies the next line, cut to fit, and moves *cursor past it. False when none is left. */
typedef struct {
    char text[1024];
} TextLine;
bool text_next_line(const char **cursor, TextLine *line);

/* The last line with more in it than spaces and a prompt's punctuation. */
TextLine text_last_line(const char *text);

#endif
