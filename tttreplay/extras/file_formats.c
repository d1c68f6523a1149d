/* What a TTTNotation file looks like. This file is built into libboard: see file_format.h. */
#include <string.h>

#include "board/array.h"
#include "board/text.h"
#include "board/ttt_notation.h"
#include "file_format.h"

/* As a move does, even one whose player is mistyped. */
static bool ends_in_row_and_column(const char *line)
{
    const char *end = line + strlen(line) - size_smaller(strlen(line), strlen(",1,3"));
    return strspn(end, ",;\t") == 1 && text_is_digit(end[1]) && end[2] == end[0] &&
           text_is_digit(end[3]);
}

static bool is_game(const FileHead *head)
{
    if (ends_in_row_and_column(head->lines[0])) {
        return true;
    }
    Error ignored;
    LineReader *reader = reader_open(head->path, &ignored);
    TttLayout layout = {0};
    TttMove move;
    const bool has_move =
        reader != NULL && ttt_notation_read(reader, &layout, &move, &ignored) == READ_OK;
    reader_close(reader);
    return has_move;
}

const FileFormat FILE_FORMAT_TTT_GAME = {"a tic-tac-toe game", "replay it with: tttreplay",
                                         is_game};
