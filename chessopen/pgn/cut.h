/* Where a stretch of a PGN file can be cut, so that the parts read as the whole would. */
#ifndef CHESSOPEN_CUT_H
#define CHESSOPEN_CUT_H

#include "chess/span.h"

/* The text starts between games, ends anywhere, and is followed by a NUL. Returns the offset at
 * which a late game starts, or 0 if more text is needed to find one. With `is_all`, a comment that
 * is still open at the end is taken never to close. */
size_t cut_find(Span text, bool is_all);

/* For a text that breaks off: the length of the part that holds only whole games. */
size_t cut_find_last(Span text);

/* For a text in which no later game starts: if it ends in headings or spaces, and not within a
 * game, this is a place near its end. Otherwise 0. */
size_t cut_find_gap(Span text);

#endif
