/* What files of games and of openings look like. This file is built into libboard: see
 * file_format.h. */
#include <string.h>

#include "board/text.h"
#include "file_format.h"

/* PGN starts with a tag or a first move, and the assignment's game file with a result and a count.
 */
static bool is_chess_games(const FileHead *head)
{
    const char *first = head->lines[0];
    const char *move = text_starts_with(first, "1.") ? first + 2 + strspn(first + 2, " ") : "";
    return (first[0] == '[' && strchr(first, '"') != NULL) ||
           (strlen(move) >= 2 && (text_is_digit(move[1]) || text_is_digit(move[2]))) ||
           (text_is_one_of(first, "w|b|d") && file_line_is_number(head->lines[1]));
}

/* A table has a header. The assignment's file has a count, and then for each opening a name, a
 * number of moves, the moves, which soon reach rank 3, 4 or 5, and a number of games. */
static bool is_openings(const FileHead *head)
{
    if (file_head_has_headings(head, "eco", "name")) {
        return true;
    }
    return file_line_is_number(head->lines[0]) && !file_line_is_number(head->lines[1]) &&
           file_line_is_number(head->lines[2]) && strpbrk(head->lines[3], "345") != NULL &&
           file_line_is_number(head->lines[4]);
}

const FileFormat FILE_FORMAT_CHESS_GAMES = {
    "a chess game", "name its opening with: chessopen detect", is_chess_games};
const FileFormat FILE_FORMAT_OPENINGS = {"a list of openings", "use it with: chessopen --openings",
                                         is_openings};
