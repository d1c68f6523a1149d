#include "move.h"

#include <string.h>

#include "board/fields.h"
#include "board/text.h"

enum { FIELD_COUNT = 3 };

static bool parse_player(const char *field, char *player, Error *error)
{
    if (!text_same(field, "x") && !text_same(field, "o")) {
        error_set(error, "the player must be x or o, not '%s'", escape_excerpt(field).text);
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
        error_set(error, "the %s must be 1, 2 or 3, not '%s'", name, escape_excerpt(field).text);
        return false;
    }
    *position = (int)number;
    return true;
}

bool move_parse(char *line, Move *move, Error *error)
{
    /* Cutting spoils the line, so keep a copy to show in the message. */
    const Excerpt whole_line = escape_excerpt(line);

    /* Skip any empty fields at the start, and cut the rest at its commas: "x", "1" and "3". */
    char *start = line + strspn(line, ", \t");
    const char *fields[FIELD_COUNT];
    if (fields_split(start, ',', fields, FIELD_COUNT) != FIELD_COUNT) {
        error_set(error, "expected player,row,column such as x,1,3, not '%s'", whole_line.text);
        return false;
    }
    return parse_player(fields[0], &move->player, error) &&
           parse_position(fields[1], "row", &move->row, error) &&
           parse_position(fields[2], "column", &move->column, error);
}
