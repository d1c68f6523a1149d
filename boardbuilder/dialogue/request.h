/* What follows `add` or `remove`: a position, a direction and a word, any of which may be missing.
 *
 * Start from `Request request = {0}`. It is a plain value. */
#ifndef BOARDBUILDER_REQUEST_H
#define BOARDBUILDER_REQUEST_H

#include "board/word.h"

typedef struct {
    Word word; /* only the parts named below are set */
    bool has_start;
    bool has_direction;
    bool has_text;
} Request;

/* Adds the parts that a line gives, and cuts the line up. Two letters such as `at` are
 * taken for the position while there is none, unless `is_word` says that the line is one word. */
bool request_read(Request *request, char *line, bool is_word, Error *error);

/* Does the word agree with every part that was given? Any of its cells serves as its position. */
bool request_matches(const Request *request, const Word *word);

#endif
