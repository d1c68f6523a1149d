#include "move.h"

#include "board/fields.h"
#include "board/text.h"

enum { FIELD_COUNT = 3 };

static bool parse_player(const char *field, char *player, Error *error)
{
    if (!text_same(field, "x") && !text_same(field, "o")) {
        const Excerpt shown = escape_excerpt(field); /* a copy that is safe to print */
        error_set(error, "the player must be x or o, not '%s'", shown.text);
        return false;
    }
    *player = text_lower(field[0]);
    return true;
}

/* `name` is "row" or "column", for the message. */
static bool parse_position(const char *field, const char *name, int *position, Error *error)
{
    uint64_t number = 0;
    if (!fields_to_number(field, 1, BOARD_SIZE, &number)) {
        const Excerpt shown = escape_excerpt(field);
        error_set(error, "the %s must be 1, 2 or 3, not '%s'", name, shown.text);
        return false;
    }
    *position = (int)number;
    return true;
}

bool move_parse(char *line, Move *move, Error *error)
{
    /* Cutting spoils the line, so keep a copy to show in the message. */
    const Excerpt whole_line = escape_excerpt(line);

    /* Cut "x,1,3" at its commas, into "x", "1" and "3". */
    const char *fields[FIELDS_MAX_CELLS];
    const size_t count = fields_split(line, ',', fields, FIELDS_MAX_CELLS);

    /* A spreadsheet whose moves start in its second column saves them as ",x,1,3". */
    size_t first = 0;
    while (fields[first][0] == '\0' && first + FIELD_COUNT < FIELDS_MAX_CELLS) {
        first++;
    }
    if (count != first + FIELD_COUNT) {
        error_set(error, "expected player,row,column such as x,1,3, not '%s'", whole_line.text);
        return false;
    }
    return parse_player(fields[first], &move->player, error) &&
           parse_position(fields[first + 1], "row", &move->row, error) &&
           parse_position(fields[first + 2], "column", &move->column, error);
}
