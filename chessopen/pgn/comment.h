/* Private to the PGN reader: passing comments, which may stand anywhere in or between games. */
#ifndef CHESSOPEN_COMMENT_H
#define CHESSOPEN_COMMENT_H

#include "pgn/pgn.h"

/* Passes the comment that opens with the brace at the cursor. One that is never closed is a fault,
 * and reaches only as far as the next game's tags. False in that case. */
bool comment_skip(PgnReader *reader);

/* Passes spaces, comments of both kinds and % lines. False after a comment that is not closed. */
bool comment_skip_all(PgnReader *reader);

#endif
