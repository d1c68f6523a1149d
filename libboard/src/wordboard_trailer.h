/* Private to libboard: telling what may follow a board's words from a word line with a slip. */
#ifndef BOARD_WORDBOARD_TRAILER_H
#define BOARD_WORDBOARD_TRAILER_H

#include <stdbool.h>

/* True for an end marker, a caption or a row of a drawing. False for a word line, and for anything
 * so like one that skipping it could lose a word. */
bool wordboard_is_trailer(const char *line);

#endif
