#include "pgn/comment.h"

/* A comment may quote tags, so they alone do not show that its closing brace was forgotten. It
 * takes tags and then another opening brace, or no closing brace at all. */
bool comment_skip(PgnReader *reader)
{
    const char *opening = reader->cursor;
    for (const char *cursor = opening + 1;;) {
        const char *brace = cursor + strcspn(cursor, "{}");
        if (*brace == '}') {
            reader->cursor = brace + 1;
            return true;
        }
        const char *next_game = tags_find_line(span_between(cursor, brace));
        if (next_game != NULL || *brace == '\0') {
            reader->ran_out |= *brace == '\0';
            reader->cursor = next_game != NULL ? next_game : brace;
            pgn_blame(reader->game, "a comment is not closed; expected }", (Span){opening, 0}, 0);
            return false;
        }
        cursor = brace + 1;
    }
}

bool comment_skip_all(PgnReader *reader)
{
    for (;;) {
        reader->cursor = words_skip_space(reader->cursor);
        if (*reader->cursor == ';' || *reader->cursor == '%') {
            reader->cursor = words_line_end(reader->cursor);
        } else if (*reader->cursor != '{') {
            return true;
        } else if (!comment_skip(reader)) {
            return false;
        }
    }
}
