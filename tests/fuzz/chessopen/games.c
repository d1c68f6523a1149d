/* PGN, and the assignment's game files. However the text is cut into chunks, and whether moves are
 * replayed or skipped, the same games must be found. */

#include "book/catalog.h"
#include "commands/commands.h"
#include "commands/retag.h"
#include "support.h"

typedef struct {
    const Book *book;
    Buffer games;
    Buffer errors;
} Notes;

static void write_outputs(const Book *book, const Record *record)
{
    Buffer summary = {0};
    detect_write_summary(&summary, book, record, false, 30);
    buffer_free(&summary);
    Retag retag = {0};
    retag_game(&retag, &record->pgn, book_opening(book, record->match.opening), true);
    const char *done = record->pgn.start;
    for (size_t i = 0; i < EDIT_COUNT; i++) {
        REQUIRE(retag.edits[i].old.start >= done);
        done = span_end(retag.edits[i].old);
    }
    REQUIRE(done <= record->pgn.end);
    retag_free(&retag);
}

static bool note_game(void *context, const Record *record)
{
    Notes *notes = context;
    buffer_printf(&notes->games, "%zu %d ", record->number, (int)record->pgn.result);
    detect_write_players(&notes->games, &record->pgn);
    if (record->match.opening != BOOK_NO_OPENING) {
        write_outputs(notes->book, record);
    }
    return true;
}

static void note_error(void *context, const Error *error)
{
    Notes *notes = context;
    buffer_printf(&notes->errors, "%zu %s\n", error->line, error->message);
}

static Notes scan(Span text, const Task *task, size_t chunk_size)
{
    Error error;
    ChunkReader chunks =
        chunk_reader_from_input(input_from_memory("fuzz", text.start, text.length, &error));
    chunks.chunk_size = chunk_size;
    Notes notes = {.book = task->book};
    const Listener listener = {&notes, note_game, note_error, note_error, NULL, NULL};
    scan_run(&chunks, task, 1, &listener);
    return notes;
}

/* Any text may be a repertoire, and its own games may then be compared with it and filtered. */
static void compare_with_itself(Span text, const Book *book)
{
    Repertoire repertoire = {0};
    Task task = replay_task(GOAL_LEARN, book);
    task.repertoire = &repertoire;
    Notes notes[2] = {scan(text, &task, text.length + 1)};
    if (repertoire.count > 0 && repertoire_close(&repertoire)) {
        task.goal = GOAL_DEPART;
        task.filter = (Filter){.since = text.length % 2, .min_moves = 2};
        notes[1] = scan(text, &task, text.length + 1);
    }
    for (size_t i = 0; i < sizeof notes / sizeof *notes; i++) {
        buffer_free(&notes[i].games);
        buffer_free(&notes[i].errors);
    }
    repertoire_free(&repertoire);
}

static bool is_same(const Buffer *a, const Buffer *b)
{
    return strcmp(buffer_text(a), buffer_text(b)) == 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char openings[] = "B00\tA\te4\nC20\tB\te4 e5\nC40\tC\te4 e5 Nf3 Bb5\n";
    static Book *book;
    if (book == NULL) {
        Error error;
        book = catalog_read(input_from_memory("book", openings, strlen(openings), &error), &error);
    }
    const Span text = {(const char *)data, size};
    const Task check = replay_task(GOAL_CHECK, book);
    Task name = replay_task(GOAL_LIST, book);
    Notes notes[] = {scan(text, &check, size + 1), scan(text, &check, 1 + size % 50),
                     scan(text, &name, size + 1)};
    /* A binary file is refused at the chunk that shows it to be one. */
    const bool is_binary = strstr(buffer_text(&notes[0].errors), "binary data") != NULL ||
                           strstr(buffer_text(&notes[0].errors), "UTF-16") != NULL;
    REQUIRE(is_binary || is_same(&notes[0].games, &notes[1].games));
    REQUIRE(is_binary || is_same(&notes[0].errors, &notes[1].errors));
    REQUIRE(is_same(&notes[0].games, &notes[2].games));
    for (size_t i = 0; i < sizeof notes / sizeof *notes; i++) {
        buffer_free(&notes[i].games);
        buffer_free(&notes[i].errors);
    }
    if (size % 8 == 0) { /* closing a repertoire takes longer than all the rest */
        compare_with_itself(text, book);
    }
    return 0;
}
