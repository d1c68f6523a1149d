#include "pgn/write.h"

#include "chess/san.h"

enum { LINE_WIDTH = 79 };

static void write_wrapped(Buffer *out, size_t *line_start, const char *number, const char *word)
{
    if (out->length - *line_start + strlen(number) + strlen(word) + 2 > LINE_WIDTH) {
        buffer_end_line(out);
        *line_start = out->length;
    }
    buffer_printf(out, "%s%s%s ", number, *number != '\0' ? " " : "", word);
}

void write_game(Buffer *out, const Game *game)
{
    const char outcome = game_outcome(game);
    const char *result = words_result_text(outcome == 'W'   ? RESULT_WHITE
                                           : outcome == 'D' ? RESULT_DRAW
                                                            : RESULT_BLACK);
    buffer_printf(out, "[Result \"%s\"]\n\n", result);
    size_t line_start = out->length;
    for (int ply = 0; ply < game_num_moves(game); ply++) {
        const San number = ply % 2 == 0 ? san_number(ply) : (San){""};
        write_wrapped(out, &line_start, number.text, game_move(game, ply));
    }
    write_wrapped(out, &line_start, "", result);
    buffer_end_line(out);
    buffer_add_char(out, '\n');
}

static void write_value(Buffer *out, const char *value)
{
    for (; *value != '\0'; value++) {
        if (*value == '"' || *value == '\\') {
            buffer_add_char(out, '\\');
        }
        buffer_add_char(out, (char)((unsigned char)*value < ' ' ? ' ' : *value));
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
        write_value(&edit->text, value);
        return;
    }
    if (game->tags_end > game->start || added->length > 0) {
        buffer_add(added, line_ending(game));
    }
    buffer_add(added, name == TAG_ECO ? "[ECO \"" : "[Opening \"");
    write_value(added, value);
    buffer_add(added, "\"]");
}

void write_opening_tags(Edit edits[WRITE_EDIT_COUNT], const PgnGame *game, const Opening *opening,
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
