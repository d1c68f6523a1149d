#include "forms/screen/key_codes.h"

#include <string.h>

#include "board/fields.h"
#include "board/text.h"

enum { DELETE = 127, MAX_NUMBER = 9999 };
enum { LEFT_BUTTON = 0, WHEEL_UP = 64, WHEEL_DOWN = 65 };

/* A mouse report holds three numbers, and counts columns and rows from 1. */
enum { BUTTON, COLUMN, ROW, REPORT_NUMBERS };

Event key_codes_key_event(int code)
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

Event key_codes_alt_event(int code)
{
    const Event key = key_codes_key_event(code);
    if (key.kind == EVENT_CHARACTER && (key.character == 'F' || key.character == 'H')) {
        return (Event){.kind = EVENT_ALT, .character = key.character};
    }
    return (Event){.kind = EVENT_ESCAPE};
}

/* The older report: an M, and each number as one byte, counted from the space. */
static bool read_byte_report(const char *sequence, int report[REPORT_NUMBERS])
{
    if (*sequence != 'M' || !key_codes_is_whole(sequence)) {
        return false;
    }
    for (int i = 0; i < REPORT_NUMBERS; i++) {
        report[i] = (unsigned char)sequence[1 + i] - ' ';
    }
    return true;
}

/* The newer report: `<0;12;3M` for a press. A release ends in a small m. */
static bool read_decimal_report(char *sequence, int report[REPORT_NUMBERS])
{
    char *end = strchr(sequence, 'M');
    if (*sequence != '<' || end == NULL) {
        return false;
    }
    *end = '\0';
    const char *fields[REPORT_NUMBERS];
    fields_split(sequence + 1, ';', fields, REPORT_NUMBERS);
    for (int i = 0; i < REPORT_NUMBERS; i++) {
        uint64_t number = 0;
        if (!text_to_number(fields[i], 0, MAX_NUMBER, &number)) {
            return false;
        }
        report[i] = (int)number;
    }
    return true;
}

static Event mouse_event(const int report[REPORT_NUMBERS])
{
    switch (report[BUTTON]) {
    case LEFT_BUTTON:
        return (Event){.kind = EVENT_CLICK, .place = {report[ROW] - 1, report[COLUMN] - 1}};
    case WHEEL_UP:
        return (Event){.kind = EVENT_UP};
    case WHEEL_DOWN:
        return (Event){.kind = EVENT_DOWN};
    default:
        return (Event){0};
    }
}

bool key_codes_is_whole(const char *sequence)
{
    const size_t length = strlen(sequence);
    if (*sequence == 'M') {
        return length > REPORT_NUMBERS;
    }
    return length > 0 && sequence[length - 1] >= '@';
}

Event key_codes_sequence_event(char *sequence)
{
    /* Terminals send these for the arrows whatever TERM says about them. */
    static const EventKind arrows[] = {EVENT_UP, EVENT_DOWN, EVENT_RIGHT, EVENT_LEFT};
    if (*sequence >= 'A' && *sequence <= 'D') {
        return (Event){.kind = arrows[*sequence - 'A']};
    }
    int report[REPORT_NUMBERS];
    const bool is_mouse =
        read_byte_report(sequence, report) || read_decimal_report(sequence, report);
    return is_mouse ? mouse_event(report) : (Event){0};
}
