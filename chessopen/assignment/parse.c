#include "parse.h"

#include <limits.h>
#include <string.h>

#include "board/text.h"
#include "opening.h"

bool parse_line(LineReader *file, const char *what, char **line, Error *error)
{
    const ReadStatus status = reader_next_filled(file, line, error);
    if (status == READ_END) {
        error_set(error, "the file ends too soon; expected %s", what);
        reader_blame(file, error);
    }
    return status == READ_OK;
}

bool parse_count(LineReader *file, const char *what, int *count, Error *error)
{
    char *line = NULL;
    if (!parse_line(file, what, &line, error)) {
        return false;
    }
    uint64_t number = 0;
    if (!text_to_number(line, 0, INT_MAX, &number)) {
        return parse_refuse(file, what, line, error);
    }
    *count = (int)number;
    return true;
}

/* A move starts with a letter, except that some people write castling with zeros. It need not be
 * legal chess: the assignment's own e4 e5 Nf3 Bb5 is not. */
bool parse_check_move(const LineReader *file, const char *word, Error *error)
{
    const bool starts_well = text_is_letter(word[0]) || text_starts_with(word, "0-0");
    if (!starts_well || strlen(word) >= MOVE_SIZE) {
        return parse_refuse(file, "a move such as e4, Nf3 or O-O", word, error);
    }
    return true;
}

bool parse_refuse(const LineReader *file, const char *what, const char *found, Error *error)
{
    error_set(error, "expected %s, not '%.60s'", what, found);
    reader_blame(file, error);
    return false;
}
