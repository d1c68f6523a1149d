#include "forms/screen/bytes.h"

#include <string.h>

#include "board/fields.h"
#include "board/text.h"

enum { DELETE = 127, MAX_COORDINATE = 9999 };

Event bytes_key_event(int code)
{
    if (code == '\r' || code == '\n') {
        return (Event){.kind = EVENT_ENTER};
    }
    if (code == '\t') {
        return (Event){.kind = EVENT_TAB};
    }
    /* Some terminals send Ctrl+H as Backspace, and the forms have no other use for that key. */
    if (code == DELETE) {
        return (Event){.kind = EVENT_CONTROL, .character = 'H'};
    }
    if (code > 0 && code < ' ') {
        return (Event){.kind = EVENT_CONTROL, .character = (char)('A' + code - 1)};
    }
    if (code >= ' ' && code < DELETE) {
        return (Event){.kind = EVENT_CHARACTER, .character = text_upper((char)code)};
    }
    return (Event){0};
}

Event bytes_alt_event(int code)
{
    const Event key = bytes_key_event(code);
    if (key.kind == EVENT_CHARACTER && (key.character == 'F' || key.character == 'H')) {
        return (Event){.kind = EVENT_ALT, .character = key.character};
    }
    return (Event){.kind = EVENT_ESCAPE};
}

/* A press of the left button is `<0;COLUMN;ROW` and an M. */
static Event read_click(char *sequence)
{
    char *press = strchr(sequence, 'M');
    if (press == NULL) {
        return (Event){0};
    }
    *press = '\0';
    const char *fields[3];
    uint64_t column = 0;
    uint64_t row = 0;
    if (fields_split(sequence, ';', fields, 3) != 3 || strcmp(fields[0], "<0") != 0 ||
        !text_to_number(fields[1], 1, MAX_COORDINATE, &column) ||
        !text_to_number(fields[2], 1, MAX_COORDINATE, &row)) {
        return (Event){0};
    }
    return (Event){.kind = EVENT_CLICK, .place = {(int)row - 1, (int)column - 1}};
}

/* Terminals send arrows and clicks in these common forms whatever TERM says about them. */
Event bytes_sequence_event(char *sequence)
{
    static const EventKind arrows[] = {EVENT_UP, EVENT_DOWN, EVENT_RIGHT, EVENT_LEFT};
    if (*sequence >= 'A' && *sequence <= 'D') {
        return (Event){.kind = arrows[*sequence - 'A']};
    }
    return read_click(sequence);
}
