/* chessopen book: prints the openings file with its figures recomputed. */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "book/catalog.h"
#include "commands/commands.h"
#include "commands/table.h"

static bool count_game(void *context, const char *file, size_t number, const Record *record)
{
    (void)file;
    (void)number;
    Tally *tallies = context;
    for (int i = 0; i < record->reached.count; i++) {
        tallies[record->reached.openings[i]].games[record->pgn.result]++;
    }
    return true;
}

static void write_book(Buffer *out, const Book *book, const Tally *tallies)
{
    const EntryList *openings = book_openings(book);
    buffer_printf(out, "%zu\n", openings->count);
    for (size_t i = 0; i < openings->count; i++) {
        const Tally *tally = &tallies[book_first_twin(book, (int)i)];
        char times[24];
        snprintf(times, sizeof times, "%" PRIu64, tally_finished(tally));
        Entry entry = openings->items[i];
        entry.times_played = times;
        entry.has_percentages = tally_finished(tally) > 0;
        if (entry.has_percentages) {
            entry.percentages =
                (Percentages){tally_percent(tally, RESULT_WHITE), tally_percent(tally, RESULT_DRAW),
                              tally_percent(tally, RESULT_BLACK)};
        }
        catalog_write_entry(out, &entry);
    }
}

void command_book(Session *session)
{
    session_take_filter(session);
    program_expect_operands(session->program, 1, SIZE_MAX, "the FILE of games to count");
    if (!session_load_book(session)) {
        return;
    }
    Tally *tallies = calloc(book_openings(session->book)->count + 1, sizeof *tallies);
    if (tallies == NULL) {
        program_fail(session->program, "out of memory");
        return;
    }
    const Task task = replay_task(GOAL_LIST, session->book);
    if (session_scan(session, "book", 0, &task, &(Listener){tallies, .take_game = count_game})) {
        write_book(&session->out, session->book, tallies);
    }
    free(tallies);
}
