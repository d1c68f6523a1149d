/* TTTNotation: one move a line, as `x,1,3` for x in row 1, column 3.
 *
 * A file saved by a spreadsheet reads the same: with semicolons or tabs, quotes, empty rows, a
 * `player,row,column` header that may order the columns and add others, and a title above it. */
#ifndef BOARD_TTT_NOTATION_H
#define BOARD_TTT_NOTATION_H

#include "board/reader.h"
#include "board/ttt.h"

BOARD_BEGIN_DECLS

typedef struct {
    TttMark mark;
    Cell cell;
} TttMove;

/* Parses one plain line, such as "x,1,3", which it cuts up. The move's cell is on the board. */
bool ttt_notation_parse(char *line, TttMove *move, Error *error);

/* What the top of the file has told about the rest. Start from {0}. */
typedef struct {
    bool has_begun;
    bool has_header;
    char separator; /* of the header */
    size_t player_field;
    size_t row_field;
    size_t column_field;
    char pasted[32]; /* room to cut up a whole line that stands in one cell */
} TttLayout;

/* Reads the next move, whose cell is on the board. Whether it may be played is not checked. */
ReadStatus ttt_notation_read(LineReader *reader, TttLayout *layout, TttMove *move, Error *error);

typedef struct {
    char text[sizeof "x,1,3"];
} TttMoveText;

/* A move's line, without the line end. It is returned by value, so `ttt_notation_of(move).text` can
 * be an argument. */
TttMoveText ttt_notation_of(TttMove move);

BOARD_END_DECLS

#endif
