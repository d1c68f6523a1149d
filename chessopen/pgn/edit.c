#include "pgn/edit.h"

#include "board/utf8.h"

enum { FIRST_BEYOND_ASCII = 0x80, LAST_OF_LATIN_1 = 0xFF };

/* In UTF-8, no character beyond ASCII is a single byte. */
static bool is_latin_1(const PgnGame *game)
{
    for (const char *cursor = game->start; cursor < game->end;) {
        const char *first = cursor;
        if (utf8_next(&cursor) >= FIRST_BEYOND_ASCII && cursor == first + 1) {
            return true;
        }
    }
    return false;
}

/* The value takes the encoding of the game. */
static void write_value(Buffer *out, const PgnGame *game, const char *value)
{
    while (*value != '\0') {
        const uint32_t code = utf8_next(&value);
        if (code == '"' || code == '\\') {
            buffer_add_char(out, '\\');
        }
        if (code < FIRST_BEYOND_ASCII || (code <= LAST_OF_LATIN_1 && is_latin_1(game))) {
            buffer_add_char(out, (char)(code < ' ' ? ' ' : code));
        } else {
            utf8_add(out, code);
        }
    }
}

/* New lines end as the game's own do. */
static const char *line_ending(const PgnGame *game)
{
    const char *end = game->start;
    while (end < game->end && !words_is_line_end(*end)) {
        end++;
    }
    if (*end != '\r') {
        return "\n";
    }
    return end[1] == '\n' ? "\r\n" : "\r";
}

/* A tag that the game has gets a new value. One that it lacks joins the `added` ones. */
static void set_tag(Edit *edit, Buffer *added, const PgnGame *game, TagName name, const char *value)
{
    edit->old = (Span){game->tags_end, 0};
    buffer_truncate(&edit->text, 0);
    if (*value == '\0') {
        return;
    }
    if (game->tags[name].start != NULL) {
        edit->old = game->tags[name];
        write_value(&edit->text, game, value);
        return;
    }
    if (game->tags_end > game->start || added->length > 0) {
        buffer_add(added, line_ending(game));
    }
    buffer_add(added, name == TAG_ECO ? "[ECO \"" : "[Opening \"");
    write_value(added, game, value);
    buffer_add(added, "\"]");
}

void edit_opening_tags(Edit edits[EDIT_COUNT], const PgnGame *game, const Opening *opening,
                       bool starts_line)
{
    const bool has_tags = game->tags_end > game->start;
    Edit *added = &edits[2];
    added->old = (Span){game->tags_end, 0};
    buffer_truncate(&added->text, 0);
    set_tag(&edits[0], &added->text, game, TAG_ECO, opening_eco(opening));
    set_tag(&edits[1], &added->text, game, TAG_OPENING, opening_title(opening));
    if (!has_tags) {
        buffer_add(&edits[0].text, starts_line ? "" : line_ending(game));
        buffer_repeat(&added->text, line_ending(game), 2);
    }
    if (edits[1].old.start < edits[0].old.start) {
        const Edit later = edits[0];
        edits[0] = edits[1];
        edits[1] = later;
    }
}
