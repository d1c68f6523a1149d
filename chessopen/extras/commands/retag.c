#include "commands/retag.h"

#include "board/text.h"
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

/* A letter loses its accent, and is a capital where it starts a word or a capital follows it. */
static void write_ascii(Buffer *out, uint32_t code, bool starts_word, char next)
{
    enum { OPENING_QUOTE = 0x2018, CLOSING_QUOTE = 0x2019 };
    const char *letters = utf8_base_letters(code);
    if (letters == NULL) {
        const char *sign = code == OPENING_QUOTE || code == CLOSING_QUOTE ? "'" : "?";
        buffer_add(out, words_is_typeset_dash(code) ? "-" : sign);
        return;
    }
    for (size_t i = 0; letters[i] != '\0'; i++) {
        const bool is_capital = (starts_word && i == 0) || text_is_upper(next);
        buffer_add_char(out, (char)(is_capital ? letters[i] : text_lower(letters[i])));
    }
}

/* Unless it is to be ASCII, the value takes the encoding of the game. */
static void write_value(const Retag *retag, Buffer *out, const PgnGame *game, const char *value)
{
    for (uint32_t previous = ' '; *value != '\0';) {
        const uint32_t code = utf8_next(&value);
        if (code == '"' || code == '\\') {
            buffer_add_char(out, '\\');
        }
        if (code >= FIRST_BEYOND_ASCII && retag->writes_ascii) {
            write_ascii(out, code,
                        previous == ' ' || previous == '-' || words_is_typeset_dash(previous),
                        *value);
        } else if (code < FIRST_BEYOND_ASCII || (code <= LAST_OF_LATIN_1 && is_latin_1(game))) {
            buffer_add_char(out, (char)(code < ' ' ? ' ' : code));
        } else {
            utf8_add(out, code);
        }
        previous = code;
    }
}

const char *retag_line_ending(const PgnGame *game)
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

/* The edits, before they are sorted. */
enum { SET_ECO, SET_OPENING, DROP_VARIATION, DROP_SUB_VARIATION, ADD_TAGS };

/* A tag that the game has gets a new value, and one that it lacks is added. Returns whether the
 * game now says something else. */
static bool set_tag(Retag *retag, Edit *edit, const PgnGame *game, TagName name, const char *value)
{
    char old[TAG_TEXT_SIZE];
    tags_text(game->tags[name], old);
    if (*value == '\0' || (retag->keeps_tags && old[strspn(old, "?-")] != '\0')) {
        return false;
    }
    if (game->tags[name].start != NULL) {
        edit->old = game->tags[name];
        write_value(retag, &edit->text, game, value);
        return strcmp(old, value) != 0;
    }
    Buffer *added = &retag->edits[ADD_TAGS].text;
    if (game->tags_end > game->start || added->length > 0) {
        buffer_add(added, retag_line_ending(game));
    }
    buffer_add(added, name == TAG_ECO ? "[ECO \"" : "[Opening \"");
    write_value(retag, added, game, value);
    buffer_add(added, "\"]");
    return true;
}

/* The whole tag around a value, which may have lost a bracket. One that has a line to itself takes
 * the line end before it too. */
static Span whole_tag(const PgnGame *game, Span value)
{
    const char *start = value.start;
    while (start > game->start && *start != '[' && strchr("]\r\n", start[-1]) == NULL) {
        start--;
    }
    const char *end = span_end(value);
    while (end < game->tags_end && end[-1] != ']' && strchr("[\r\n", *end) == NULL) {
        end++;
    }
    if (words_is_line_end(*end) && start > game->start && words_is_line_end(start[-1])) {
        start -= start[-1] == '\n' && start - 1 > game->start && start[-2] == '\r' ? 2 : 1;
    }
    return span_between(start, end);
}

static void sort_edits(Edit edits[EDIT_COUNT])
{
    for (size_t i = 1; i < EDIT_COUNT; i++) {
        for (Edit *edit = &edits[i]; edit > edits && edit->old.start < edit[-1].old.start; edit--) {
            const Edit earlier = *edit;
            *edit = edit[-1];
            edit[-1] = earlier;
        }
    }
}

void retag_game(Retag *retag, const PgnGame *game, const Entry *opening, bool starts_line)
{
    Edit *edits = retag->edits;
    for (size_t i = 0; i < EDIT_COUNT; i++) {
        edits[i].old = (Span){game->tags_end, 0};
        buffer_truncate(&edits[i].text, 0);
    }
    set_tag(retag, &edits[SET_ECO], game, TAG_ECO, opening->eco);
    /* The old variation belongs to the old name. */
    if (set_tag(retag, &edits[SET_OPENING], game, TAG_OPENING, entry_title(opening)) &&
        !retag->keeps_tags) {
        if (game->tags[TAG_VARIATION].start != NULL) {
            edits[DROP_VARIATION].old = whole_tag(game, game->tags[TAG_VARIATION]);
        }
        if (game->tags[TAG_SUB_VARIATION].start != NULL) {
            edits[DROP_SUB_VARIATION].old = whole_tag(game, game->tags[TAG_SUB_VARIATION]);
        }
    }
    if (game->tags_end == game->start) {
        buffer_add(&edits[SET_ECO].text, starts_line ? "" : retag_line_ending(game));
        buffer_repeat(&edits[ADD_TAGS].text, retag_line_ending(game), 2);
    }
    sort_edits(edits);
}

void retag_free(Retag *retag)
{
    for (size_t i = 0; i < EDIT_COUNT; i++) {
        buffer_free(&retag->edits[i].text);
    }
}
