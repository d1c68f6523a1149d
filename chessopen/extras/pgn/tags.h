/* The tags that open a PGN game, such as [White "Morphy, Paul"]. Every text here ends in a NUL. */
#ifndef CHESSOPEN_TAGS_H
#define CHESSOPEN_TAGS_H

#include "chess/span.h"

typedef enum {
    TAG_OTHER,
    TAG_EVENT,
    TAG_SITE,
    TAG_DATE,
    TAG_WHITE,
    TAG_BLACK,
    TAG_RESULT,
    TAG_ECO,
    TAG_WHITE_ELO,
    TAG_BLACK_ELO,
    TAG_UTC_DATE,
    TAG_OPENING,
    TAG_VARIATION,
    TAG_SUB_VARIATION,
    TAG_FEN,
    TAG_VARIANT,
    TAG_SET_UP,
    TAG_TIME_CONTROL,
    TAG_ORIENTATION,
    TAG_COUNT
} TagName;

/* Does a tag start here: a bracket, a name and a quote? */
bool tags_start_at(const char *cursor);

/* The first tag that begins a line within the span, or NULL. */
const char *tags_find_line(Span span);

/* Reads tags into `values` for as long as each is new and has a line to itself, with one space and
 * two quotes, as nearly all have. Returns the end of the last one, or `cursor` if there was none.
 */
const char *tags_read_tidy(const char *cursor, const char *end, Span values[TAG_COUNT]);

/* Reads a tag's name, after whatever stands for its opening bracket, and moves *cursor past it. */
TagName tags_read_name(const char **cursor);

/* Reads the rest of the tag, and moves *cursor past that. The value is as written, without its
 * quotes; those within need not have been escaped. A damaged tag gives a `start` of NULL. */
Span tags_read_value(const char **cursor);

/* The value in what follows a damaged tag's name, or a `start` of NULL when none shows. */
Span tags_salvage_value(Span rest);

/* The standard allows a value 255 characters. One that overflows this is cut short. */
enum { TAG_TEXT_SIZE = 4096 };

/* Copies a value to `text` with plain spaces, and without its escapes and outer spaces, and returns
 * `text`. A tag that is absent gives "". */
char *tags_text(Span value, char text[TAG_TEXT_SIZE]);

#endif
