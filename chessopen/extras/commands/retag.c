/* chessopen detect --format pgn: sets each game's opening tags, and leaves the rest as it is. */

#include "board/array.h"
#include "board/terminal.h"
#include "board/text.h"
#include "board/utf8.h"
#include "commands/commands.h"

/* A game can be 16 MiB long, and a second copy of it would be too much. */
enum { PIECE_SIZE = 64 * 1024, DELETE = 0x7F };

enum { FIRST_BEYOND_ASCII = 0x80, LAST_OF_LATIN_1 = 0xFF };

typedef struct {
    Session *session;
    bool is_on_terminal;
    bool can_print;
    bool starts_line;  /* would the next byte? */
    bool follows_file; /* has a file just ended? */
    Edit edits[EDIT_COUNT];
} Retagging;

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

static void write_tag(Buffer *out, const PgnGame *game, TagName name, const char *value)
{
    buffer_add(out, name == TAG_ECO ? "[ECO \"" : "[Opening \"");
    write_value(out, game, value);
    buffer_add(out, "\"]");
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
    write_tag(added, game, name, value);
}

void edit_opening_tags(Edit edits[EDIT_COUNT], const PgnGame *game, const Entry *opening,
                       bool starts_line)
{
    const bool has_tags = game->tags_end > game->start;
    Edit *added = &edits[2];
    added->old = (Span){game->tags_end, 0};
    buffer_truncate(&added->text, 0);
    set_tag(&edits[0], &added->text, game, TAG_ECO, opening->eco);
    set_tag(&edits[1], &added->text, game, TAG_OPENING, opening->title);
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

static void hide_controls(Buffer *text)
{
    for (size_t i = 0; i < text->length; i++) {
        const unsigned char byte = (unsigned char)text->bytes[i];
        const bool is_second_of_c1 =
            i > 0 && text->bytes[i - 1] == '\xC2' && byte >= 0x80 && byte < 0xA0;
        if ((byte < ' ' && !text_is_space((char)byte)) || byte == DELETE || is_second_of_c1) {
            text->bytes[i] = '?';
        }
    }
}

static void copy(Retagging *retagging, Span text)
{
    Session *session = retagging->session;
    for (size_t done = 0; done < text.length && retagging->can_print; done += PIECE_SIZE) {
        if (retagging->follows_file && !retagging->starts_line) {
            buffer_add(&session->out, "\n\n");
        }
        const size_t left = text.length - done;
        buffer_add_bytes(&session->out, text.start + done, size_smaller(left, PIECE_SIZE));
        if (retagging->is_on_terminal) {
            hide_controls(&session->out);
        }
        retagging->can_print = session_print(session);
        retagging->starts_line = words_is_line_end(span_end(text)[-1]);
        retagging->follows_file = false;
    }
}

static void take_gap(void *context, Span text, bool ends_file)
{
    Retagging *retagging = context;
    copy(retagging, text);
    retagging->follows_file = retagging->follows_file || ends_file;
}

static void copy_game_file(Retagging *retagging, const Record *record, const Entry *opening)
{
    Buffer text = {0};
    buffer_printf(&text, "[Result \"%s\"]\n", words_result_text(record->pgn.result));
    if (opening != NULL && *opening->eco != '\0') {
        write_tag(&text, &record->pgn, TAG_ECO, opening->eco);
        buffer_add_char(&text, '\n');
    }
    if (opening != NULL && *opening->title != '\0') {
        write_tag(&text, &record->pgn, TAG_OPENING, opening->title);
        buffer_add_char(&text, '\n');
    }
    buffer_add_char(&text, '\n');
    game_file_write_moves(&text, record->game_file);
    retagging->session->out.failed = retagging->session->out.failed || text.failed;
    copy(retagging, (Span){buffer_text(&text), text.length});
    buffer_free(&text);
}

static bool take_game(void *context, const char *file, size_t number, const Record *record)
{
    (void)file;
    (void)number;
    Retagging *retagging = context;
    Session *session = retagging->session;
    const Entry *opening = book_opening(session->book, record->match.opening);
    const char *copied = record->pgn.start;
    if (record->game_file != NULL) {
        copy_game_file(retagging, record, opening);
    } else if (opening != NULL) {
        edit_opening_tags(retagging->edits, &record->pgn, opening,
                          retagging->starts_line || retagging->follows_file);
        for (const Edit *edit = retagging->edits; edit < retagging->edits + EDIT_COUNT; edit++) {
            session->out.failed = session->out.failed || edit->text.failed;
            copy(retagging, span_between(copied, edit->old.start));
            copy(retagging, (Span){buffer_text(&edit->text), edit->text.length});
            copied = span_end(edit->old);
        }
    }
    copy(retagging, span_between(copied, record->pgn.end));
    return retagging->can_print;
}

void retag_files(Session *session)
{
    Retagging retagging = {
        .session = session,
        .is_on_terminal = terminal_is_attached(stdout),
        .can_print = true,
        .starts_line = true,
    };
    const Task task = replay_task(GOAL_NAME, session->book);
    session_scan(session, "detect --format pgn", 0, &task,
                 &(Listener){&retagging, .take_game = take_game, .take_gap = take_gap});
    for (size_t i = 0; i < EDIT_COUNT; i++) {
        buffer_free(&retagging.edits[i].text);
    }
}
