#include "commands/retag.h"

#include "board/terminal.h"
#include "board/text.h"
#include "pgn/edit.h"

/* A game can be 16 MiB long, and a second copy of it would be too much. */
enum { PIECE_SIZE = 64 * 1024, DELETE = 0x7F };

typedef struct {
    Session *session;
    bool is_on_terminal;
    bool can_print;
    bool starts_line;  /* would the next byte? */
    bool follows_file; /* has a file just ended? */
    Edit edits[EDIT_COUNT];
} Retagging;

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
        buffer_add_bytes(&session->out, text.start + done, left < PIECE_SIZE ? left : PIECE_SIZE);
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

static bool take_game(void *context, const char *file, size_t number, const Record *record)
{
    (void)file;
    (void)number;
    Retagging *retagging = context;
    Session *session = retagging->session;
    const Opening *opening = book_opening(session->book, record->match.opening);
    const char *copied = record->pgn.start;
    if (opening != NULL) {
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
