/* What boards and saved games look like. This file is built into libboard: see file_format.h. */
#include <string.h>

#include "board/text.h"
#include "file_format.h"

/* It starts with a size, such as `15 x 15`. */
static bool is_board(const FileHead *head)
{
    const char *line = head->lines[0];
    const char *times = line + strspn(line, "0123456789 ");
    return times > line && text_lower(*times) == 'x' &&
           file_line_is_number(times + 1 + strspn(times + 1, " "));
}

/* It starts with the title and a version. */
static bool is_saved_game(const FileHead *head)
{
    const char *const title = "scrabble save";
    if (!text_starts_with(head->lines[0], title)) {
        return false;
    }
    const char *rest = head->lines[0] + strlen(title);
    return text_is_digit(rest[strspn(rest, " \t")]);
}

const FileFormat FILE_FORMAT_BOARD = {"a board", "play it with: scrabble", is_board};
const FileFormat FILE_FORMAT_SAVED_GAME = {"a saved game", "carry on with: scrabble --resume",
                                           is_saved_game};
